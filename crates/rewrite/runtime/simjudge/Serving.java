package simjudge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Serves runs of a rewritten Java program, as the toolkit's copies/copy.rs describes. Each run has a class loader of
 * its own, and so new static fields.
 */
public final class Serving {
    private static final int LONGEST_OUTPUT = 1 << 20;
    private static final long STACK_BYTES = 64 << 20;
    /** What a copy may load of the JDK. The rest can write a file, start a process or use the network. */
    private static final Pattern HARMLESS = Pattern.compile("simjudge\\..*|java\\.awt\\.Point"
            + "|java\\.(lang|math|text|time|nio\\.charset|io|util)\\..*(?<!ProcessBuilder|ClassLoader|FileOutputStream"
            + "|FileWriter|RandomAccessFile|FileHandler|Preferences)");

    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    private static final Map<String, Class<?>> ALLOWED = new HashMap<>();
    private static Path folder;

    private Serving() {}

    /** The arguments are the folder of classes and the main class. */
    public static void main(String[] arguments) throws Exception {
        folder = Paths.get(arguments[0]);
        DataInputStream requests = new DataInputStream(System.in);
        PrintStream replies = System.out;
        reply(replies, new byte[0], 0, "");
        while (true) {
            String[] request = nextRequest(requests).split("\n", 4);
            String[] words = request[0].split(" ");
            long[] numbers = new long[6];
            for (int at = 0; at < numbers.length; at++) {
                numbers[at] = Long.parseLong(words[at]);
            }
            Copy.edit = (int) numbers[0];
            Copy.fuel = numbers[1];
            Copy.burnt = 0;
            Copy.end = Copy.RUNNING;
            Looks.begin(Arrays.copyOfRange(numbers, 2, numbers.length), request[1], request[2]);
            Output output = new Output();
            System.setIn(new BufferedInputStream(new ByteArrayInputStream(request[3].getBytes(UTF_8))));
            System.setOut(new PrintStream(output, true, "UTF-8"));
            System.setErr(new PrintStream(new ByteArrayOutputStream()));
            // The edits are shared out among packages, since a method may hold only so much.
            String prefix = words.length > numbers.length ? words[numbers.length] + "." : "";
            runToTheEnd(prefix + arguments[1]);
            reply(replies, output.toByteArray(), Copy.end == Copy.RUNNING ? Copy.ENDED_WELL : Copy.end, Looks.finish());
        }
    }

    /** The end of the requests throws, and so ends this process. */
    private static String nextRequest(DataInputStream requests) throws IOException {
        StringBuilder digits = new StringBuilder();
        for (byte digit = requests.readByte(); digit != '\n'; digit = requests.readByte()) {
            digits.append((char) digit);
        }
        byte[] request = new byte[Integer.parseInt(digits.toString())];
        requests.readFully(request);
        return new String(request, UTF_8);
    }

    private static void reply(PrintStream replies, byte[] printed, int end, String record) throws IOException {
        byte[] told = record.getBytes(UTF_8);
        replies.write(printed);
        replies.write(("\0" + end + " " + told.length + "\n").getBytes(UTF_8));
        replies.write(told);
        replies.flush();
    }

    private static final ThreadGroup THREADS = new ThreadGroup("main") {
        @Override
        public void uncaughtException(Thread thread, Throwable thrown) {}
    };

    private static void runToTheEnd(String entry) throws InterruptedException {
        new Thread(THREADS, () -> runMain(entry), "main", STACK_BYTES).start();
        Thread[] alive = new Thread[1];
        while (THREADS.enumerate(alive) > 0) {
            alive[0].join();
        }
    }

    private static void runMain(String entry) {
        try {
            Method main = Class.forName(entry, false, new Loader()).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (Throwable thrown) {
            Copy.endAs(Copy.CRASHED);
        }
    }

    /** The JVM asks it for each class when the program first needs that. */
    static final class Loader extends ClassLoader {
        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            Class<?> known = ALLOWED.containsKey(name) ? ALLOWED.get(name) : findLoadedClass(name);
            if (known != null) {
                return known;
            }
            byte[] own = name.startsWith("simjudge.") ? null : CLASSES.computeIfAbsent(name, Serving::readClass);
            if (own != null) {
                return defineClass(name, own, 0, own.length);
            }
            if (!HARMLESS.matcher(name).matches()) {
                throw Copy.endAs(Copy.REACHED_OUT);
            }
            ALLOWED.put(name, getParent().loadClass(name));
            return ALLOWED.get(name);
        }
    }

    private static byte[] readClass(String name) {
        try {
            return Files.readAllBytes(folder.resolve(name.replace('.', '/') + ".class"));
        } catch (IOException missing) {
            return null;
        }
    }

    private static final class Output extends ByteArrayOutputStream {
        @Override
        public synchronized void write(int letter) {
            write(new byte[] {(byte) letter}, 0, 1);
        }

        /** Nothing is kept from after the end. A zero byte would end the reply. */
        @Override
        public synchronized void write(byte[] bytes, int start, int length) {
            for (int at = start; at < start + length && Copy.end == Copy.RUNNING; at++) {
                if (count + 1 >= LONGEST_OUTPUT || bytes[at] == 0) {
                    throw Copy.endAs(Copy.CRASHED);
                }
                super.write(bytes[at]);
            }
        }
    }
}
