// Linked into every C and C++ program in the browser, for what an operating system would do.
// It includes no header, so that it compiles in a moment. See page/programs/inside/wasi.js.

#define FROM_THE_PAGE(name) __attribute__((import_module("host"), import_name(#name))) name

using Size = __SIZE_TYPE__;

const int BLOCKS_FOR_EACH_LOOK = 100000;
const Size FIRST_PAGE = 4096;

extern "C" {

void FROM_THE_PAGE(check_time)();
void FROM_THE_PAGE(check_memory)(Size wanted);
void FROM_THE_PAGE(segmentation_fault)();

// Clang calls this in every block of the program. WebKit cannot kill a Worker whose WebAssembly
// never calls out, so an endless loop must end itself.
void __sanitizer_cov_trace_pc() {
    static int blocks;
    if (++blocks < BLOCKS_FOR_EACH_LOOK) return;
    blocks = 0;
    check_time();
}

// And these before every load and store. In WebAssembly, address 0 is as good as any other.
#define GUARD(access) \
    void __sanitizer_cov_##access(Size address) { \
        if (address < FIRST_PAGE) segmentation_fault(); \
    }
GUARD(load1) GUARD(load2) GUARD(load4) GUARD(load8) GUARD(load16)
GUARD(store1) GUARD(store2) GUARD(store4) GUARD(store8) GUARD(store16)

void *__real_sbrk(long);
void *__wrap_sbrk(long more) {
    check_memory(more);
    return __real_sbrk(more);
}

// The C library's own would link a program that has no `main`.
int __main_argc_argv(int, char **);
__attribute__((weak)) int __main_void() {
    static char name[] = "Main", *arguments[] = {name, nullptr};
    return __main_argc_argv(1, arguments);
}

int chdir(const char *);
__attribute__((constructor(101))) static void go_home() { chdir("/home/program"); }

}
