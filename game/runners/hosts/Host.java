package sharks;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Runs the program in classes/: `java sharks.Host fresh|warm`. See warm.py for the protocol. */
public final class Host {
    private static final File CLASSES = new File("classes");
    private static boolean warm;
    private static volatile int status;

    private static final class Exit extends Error {}

    /** The program's System.exit, which must not end a warm process. */
    public static void exit(int code) {
        if (!warm) System.exit(code);
        status = code;
        throw new Exit();
    }

    public static void main(String[] arguments) throws Exception {
        warm = arguments[0].equals("warm");
        String name = mainClass();
        if (!warm) System.exit(run(Class.forName(name, false, Host.class.getClassLoader())));
        InputStream requests = System.in;
        PrintStream answers = System.out;
        for (answers.println(0); requests.read() >= 0; answers.println(status)) {
            try (InputStream in = new FileInputStream("input.txt");
                    PrintStream out = writing("output.txt");
                    PrintStream errors = writing("errors.txt");
                    URLClassLoader loader = newLoader()) {
                System.setIn(in);
                System.setOut(out);
                System.setErr(errors);
                run(loader.loadClass(name));
            }
        }
    }

    private static PrintStream writing(String file) throws Exception {
        return new PrintStream(new BufferedOutputStream(new FileOutputStream(file)), false, "UTF-8");
    }

    /** A class that is loaded anew has new static fields. */
    private static URLClassLoader newLoader() throws Exception {
        URL[] places = {CLASSES.toURI().toURL()};
        return new URLClassLoader(places, ClassLoader.getSystemClassLoader().getParent()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                return name.equals(Host.class.getName()) ? Host.class : super.findClass(name);
            }
        };
    }

    /** Calls main, and waits for any threads that it starts, as Java itself does. */
    private static int run(Class<?> program) throws Exception {
        status = 0;
        ThreadGroup group = new ThreadGroup("program") {
            @Override
            public void uncaughtException(Thread thread, Throwable error) {
                if (error instanceof Exit) return;
                status = 1;
                List<StackTraceElement> own = new ArrayList<>();
                for (StackTraceElement frame : error.getStackTrace()) {
                    if (frame.getClassName().matches(".*\\.reflect\\..*")) break;
                    own.add(frame);
                }
                error.setStackTrace(own.toArray(new StackTraceElement[0]));
                error.printStackTrace();
            }
        };
        Method main = program.getDeclaredMethod("main", String[].class);
        main.setAccessible(true);
        new Thread(group, () -> {
            try {
                main.invoke(null, (Object) new String[0]);
            } catch (InvocationTargetException error) {
                group.uncaughtException(null, error.getCause());
            } catch (ReflectiveOperationException error) {
                group.uncaughtException(null, error);
            }
        }).start();
        for (Thread[] next = new Thread[1]; group.enumerate(next) > 0 && !next[0].isDaemon(); ) {
            next[0].join();
        }
        System.out.flush();
        return status;
    }

    /** Any class that has a main method, and Main before the others. */
    private static String mainClass() throws Exception {
        List<String> names = new ArrayList<>();
        collect(CLASSES, "", names);
        names.sort(Comparator.comparing(name -> !name.matches("(.*\\.)?Main")));
        for (String name : names) {
            try {
                Class<?> found = Class.forName(name, false, Host.class.getClassLoader());
                int modifiers = found.getDeclaredMethod("main", String[].class).getModifiers();
                if (found != Host.class && Modifier.isStatic(modifiers)) return name;
            } catch (NoSuchMethodException none) {
                continue;
            }
        }
        throw new NoSuchMethodException("Main method not found");
    }

    private static void collect(File folder, String prefix, List<String> names) {
        for (File file : folder.listFiles()) {
            if (file.isDirectory()) collect(file, prefix + file.getName() + ".", names);
            else names.add(prefix + file.getName().replaceFirst("\\.class$", ""));
        }
    }
}
