package sharkschool;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Loads a program's classes, and runs it. Its natives are in inside/java.js. */
public final class PageHost extends ClassLoader {
    /** Thrown at every step of a program that has ended. Nobody is to read its trace. */
    static final ThreadDeath ENDED = new ThreadDeath() {
        @Override
        public void printStackTrace() {}
    };

    private static PageHost loader;

    private PageHost() {
        super(null);
    }

    /** The next run loads the program's classes anew. */
    static void forget() {
        loader = new PageHost();
    }

    private static native byte[] bytesOf(String name);

    private static native Class<?> guarded(Class<?> type);

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = bytesOf(name);
        if (bytes == null) throw new ClassNotFoundException(name);
        return guarded(defineClass(name, bytes, 0, bytes.length));
    }

    /** Calls main, and waits for any threads that it starts, as Java itself does. */
    static int run(String name) throws InterruptedException {
        int status = callMain(name);
        Thread[] threads = new Thread[16];
        for (int at = Thread.enumerate(threads) - 1; at >= 0; at--) {
            Thread other = threads[at];
            if (other != Thread.currentThread() && !other.isDaemon()) other.join();
        }
        return status;
    }

    static void openStreams() {
        System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
        System.setOut(printing(FileDescriptor.out));
        System.setErr(printing(FileDescriptor.err));
    }

    private static PrintStream printing(FileDescriptor stream) {
        return new PrintStream(new BufferedOutputStream(new FileOutputStream(stream), 128), true);
    }

    private static int callMain(String name) {
        try {
            Method main = loader.loadClass(name).getMethod("main", String[].class);
            if (!Modifier.isStatic(main.getModifiers())) {
                System.err.println("Error: Main method is not static in class " + name);
                return 1;
            }
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
            return 0;
        } catch (NoSuchMethodException error) {
            System.err.println("Error: Main method not found in class " + name);
        } catch (Throwable error) {
            Throwable cause = error instanceof InvocationTargetException ? error.getCause() : error;
            System.err.print("Exception in thread \"main\" ");
            cause.printStackTrace();
        }
        return 1;
    }
}
