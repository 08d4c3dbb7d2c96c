// The calls of WASI that solutions make. There are three streams, and one file: the board.

const [SUCCESS, EBADF, EINVAL, ENOENT, ESPIPE] = [0, 8, 28, 44, 70];
const [STDERR, FOLDER] = [2, 3];
const [DIRECTORY, REGULAR_FILE] = [3, 4];
const CREATE = 1;
const INPUT = "input.txt";

export function textAt(memory, start, length) {
  const bytes = new Uint8Array(memory.buffer, start >>> 0, length);
  return new TextDecoder().decode(bytes.subarray(0, length ?? bytes.indexOf(0)));
}

export function systemCalls(process, memory) {
  // By descriptor: the place in the board that each reader has reached, or null for a writer.
  const files = [{ place: 0 }, null, null, null];
  const bytesAt = (start, length) => new Uint8Array(memory().buffer, start >>> 0, length >>> 0);
  const view = () => new DataView(memory().buffer);
  const get = (address) => view().getUint32(address >>> 0, true);
  const put = (address, value) => (view().setUint32(address >>> 0, value, true), SUCCESS);
  const putLong = (address, value) => {
    view().setBigUint64(address >>> 0, BigInt(Math.floor(value)), true);
    return SUCCESS;
  };
  /** Gives each buffer of a list to `move`, and notes how many bytes that moved in all. */
  const transfer = (list, count, result, move) => {
    let moved = 0;
    for (let at = list; count--; at += 8) moved += move(bytesAt(get(at), get(at + 4)));
    return put(result, moved);
  };

  return {
    environ_sizes_get: (count, size) => put(count, 0) || put(size, 0),
    environ_get: () => SUCCESS,
    proc_exit: (status) => process.stop("EXITED", status & 255),
    clock_time_get(clock, _precision, result) {
      return putLong(result, clock === 0 ? Date.now() * 1e6 : process.seconds * 1e9);
    },
    random_get: (start, length) => (crypto.getRandomValues(bytesAt(start, length)), SUCCESS),
    /** Only `sleep` calls it. */
    poll_oneoff(subscription, event, _count, result) {
      const until = process.seconds + Number(view().getBigUint64(subscription + 24, true)) / 1e9;
      while (process.seconds < until) process.checkTime();
      bytesAt(event, 32).fill(0);
      return put(result, 1);
    },
    fd_read(descriptor, list, count, result) {
      const file = files[descriptor];
      if (!file) return EBADF;
      process.readInput = true;
      return transfer(list, count, result, (buffer) => {
        const bytes = process.input.subarray(file.place, file.place + buffer.length);
        buffer.set(bytes);
        file.place += bytes.length;
        return bytes.length;
      });
    },
    fd_write(descriptor, list, count, result) {
      if (files[descriptor] !== null) return EBADF;
      return transfer(list, count, result, (buffer) => {
        if (descriptor <= STDERR && buffer.length) process.write(descriptor, buffer);
        return buffer.length;
      });
    },
    fd_seek(descriptor, offset, whence, result) {
      const file = files[descriptor];
      if (!file) return ESPIPE;
      const place = [0, file.place, process.input.length][whence] + Number(offset);
      return place >= 0 ? putLong(result, (file.place = place)) : EINVAL;
    },
    fd_close: () => SUCCESS,
    fd_fdstat_set_flags: () => SUCCESS,
    fd_fdstat_get(descriptor, result) {
      bytesAt(result, 24).fill(0, 0, 8).fill(255, 8); // no flags, and every right
      return put(result, descriptor === FOLDER ? DIRECTORY : REGULAR_FILE);
    },
    fd_filestat_get(descriptor, result) {
      bytesAt(result, 64).fill(0);
      put(result + 16, REGULAR_FILE);
      return putLong(result + 32, files[descriptor] ? process.input.length : 0);
    },
    fd_prestat_get: (descriptor, result) =>
      descriptor === FOLDER ? put(result, 0) || put(result + 4, 1) : EBADF,
    fd_prestat_dir_name: (_, start) => (bytesAt(start, 1).fill("/".charCodeAt(0)), SUCCESS),
    /** What is written to a new file is dropped. */
    path_open(_folder, _lookup, name, length, flags, _rights, _inherited, _mode, result) {
      const isBoard = [INPUT, "dev/stdin"].includes(textAt(memory(), name, length));
      if (!isBoard && !(flags & CREATE)) return ENOENT;
      return put(result, files.push(flags & CREATE ? null : { place: 0 }) - 1);
    },
  };
}
