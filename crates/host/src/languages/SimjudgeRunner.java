import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;

/**
 * Runs a program for each request, as the toolkit's serving.rs says. Each run has a class loader of its own, and so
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
        DataInputStream requests = new DataInputStream(System.in);
        PrintStream replies = System.out;
        URL[] folder = {new File(arguments[0]).toURI().toURL()};
        ClassLoader jdk = ClassLoader.getSystemClassLoader().getParent();
        reply(replies, new byte[0], 0, new byte[0]);
        while (true) {
            System.setIn(new BufferedInputStream(new ByteArrayInputStream(nextInput(requests))));
            Stream out = new Stream();
            Stream err = new Stream();
            System.setOut(out.printer);
            System.setErr(err.printer);
            try (URLClassLoader loader = new URLClassLoader(folder, jdk)) {
                int status = runToTheEnd(Class.forName(arguments[1], false, loader));
                reply(replies, out.finish(), status, err.finish());
            }
        }
    }

    /** The end of the requests throws, and so ends this process. */
    private static byte[] nextInput(DataInputStream requests) throws IOException {
        int length = 0;
        for (byte digit = requests.readByte(); digit != '\n'; digit = requests.readByte()) {
            length = 10 * length + digit - '0';
        }
        byte[] input = new byte[length];
        requests.readFully(input);
        return input;
    }

    private static void reply(PrintStream replies, byte[] printed, int status, byte[] complained) throws IOException {
        ByteArrayOutputStream whole = new ByteArrayOutputStream();
        whole.write(printed);
        whole.write(("\0" + status + " " + complained.length + "\n").getBytes("US-ASCII"));
        whole.write(complained);
        whole.writeTo(replies);
        replies.flush();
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
