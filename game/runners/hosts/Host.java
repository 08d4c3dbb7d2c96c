package sharkschool;

import java.io.FileInputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.JarURLConnection;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Paths;

/** Runs a jar once for each board: `java sharkschool.Host JAR`. See warm.py for the protocol. */
public final class Host {
    public static void main(String[] arguments) throws Exception {
        URL[] jar = {Paths.get(arguments[0]).toUri().toURL()};
        JarURLConnection opened = (JarURLConnection) new URL("jar:" + jar[0] + "!/").openConnection();
        String name = opened.getMainAttributes().getValue("Main-Class");
        InputStream requests = System.in;
        PrintStream answers = System.out;
        int status = 0;
        for (answers.println(status); requests.read() >= 0; answers.println(status)) {
            // A class that is loaded anew has new static fields.
            try (URLClassLoader loader = new URLClassLoader(jar, null);
                    InputStream in = new FileInputStream("../input.txt");
                    PrintStream out = new PrintStream("../output.txt", "UTF-8");
                    PrintStream errors = new PrintStream("../errors.txt", "UTF-8")) {
                System.setIn(in);
                System.setOut(out);
                System.setErr(errors);
                status = run(loader.loadClass(name).getMethod("main", String[].class));
            }
        }
    }

    /** Calls main, and waits for any threads that it starts, as Java itself does. */
    private static int run(Method main) throws Exception {
        try {
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException error) {
            error.getCause().printStackTrace();
            return 1;
        }
        Thread[] threads = new Thread[16];
        for (int at = Thread.enumerate(threads) - 1; at >= 0; at--) {
            if (threads[at] != Thread.currentThread() && !threads[at].isDaemon()) threads[at].join();
        }
        return 0;
    }
}
