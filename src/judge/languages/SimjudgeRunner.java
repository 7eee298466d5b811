import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;

/**
 * Runs a program for each request, as process/server.rs describes. Each run has a class loader of its own, and so
 * new static fields. At any doubt this ends without a reply. It is Java 8, the oldest that learners have.
 */
public final class SimjudgeRunner implements Runnable {
    private static final int MOST_BYTES = 1 << 16;

    private final Method main;
    private volatile int status;

    private SimjudgeRunner(Method main) {
        this.main = main;
    }

    /** The arguments are the folder of classes and the main class. */
    public static void main(String[] arguments) throws Exception {
        InputStream requests = System.in;
        PrintStream replies = System.out;
        URL[] folder = {new File(arguments[0]).toURI().toURL()};
        replies.println("0 0 0");
        replies.flush();
        while (requests.read() >= 0) {
            Stream out = new Stream();
            Stream err = new Stream();
            System.setOut(out.printer);
            System.setErr(err.printer);
            ClassLoader jdk = ClassLoader.getSystemClassLoader().getParent();
            try (InputStream in = new BufferedInputStream(new FileInputStream(".stdin"));
                    URLClassLoader loader = new URLClassLoader(folder, jdk)) {
                System.setIn(in);
                int status = runToTheEnd(Class.forName(arguments[1], false, loader));
                byte[] printed = out.finish();
                byte[] complained = err.finish();
                replies.print(status);
                replies.print(' ');
                replies.print(printed.length);
                replies.print(' ');
                replies.println(complained.length);
                replies.write(printed);
                replies.write(complained);
                replies.flush();
            }
        }
    }

    private static int runToTheEnd(Class<?> entry) throws Exception {
        Method main = entry.getMethod("main", String[].class);
        main.setAccessible(true);
        SimjudgeRunner runner = new SimjudgeRunner(main);
        ThreadGroup group = new ThreadGroup("main");
        new Thread(group, runner, "main").start();
        Thread[] alive = new Thread[1];
        while (group.enumerate(alive) > 0) {
            alive[0].join();
        }
        return runner.status;
    }

    @Override
    public void run() {
        try {
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException thrown) {
            status = 1;
            thrown.getCause().printStackTrace();
        } catch (Throwable thrown) {
            status = 1;
            thrown.printStackTrace();
        }
    }

    /** Buffers as the JVM's own standard streams do. */
    private static final class Stream extends ByteArrayOutputStream {
        final PrintStream printer = new PrintStream(new BufferedOutputStream(this), true);

        @Override
        public synchronized void write(byte[] bytes, int start, int length) {
            if (count + length > MOST_BYTES) {
                Runtime.getRuntime().halt(1);
            }
            super.write(bytes, start, length);
        }

        /** A real JVM may or may not write what is still in its buffer. */
        byte[] finish() {
            int flushed = size();
            printer.flush();
            if (size() != flushed) {
                Runtime.getRuntime().halt(1);
            }
            return toByteArray();
        }
    }
}
