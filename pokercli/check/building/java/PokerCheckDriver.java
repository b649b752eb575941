package pokercheck; // So that no class of a student can hide one that is used here.

import java.io.*;
import java.lang.reflect.*;

/**
 * Calls a method that takes three ints, once for each line of three numbers on stdin, and prints a
 * line for each: the result, what was thrown, or that it called exit. Its arguments name the class
 * and the method.
 */
public class PokerCheckDriver {
    static volatile boolean isCalling;
    static String printedAt = "";

    public static void main(final String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        final PrintWriter out = new PrintWriter(new OutputStreamWriter(System.out, "UTF-8"));
        PrintStream errors = System.err;

        // The method may print or read without touching our lines.
        PrintStream nowhere = new PrintStream(new OutputStream() {
            public void write(int b) {
                write(null, 0, 1);
            }

            public void write(byte[] bytes, int start, int length) {
                if (isCalling && printedAt.isEmpty()) {
                    printedAt = place(new Throwable().getStackTrace(), args[0]);
                }
            }
        });
        System.setOut(nowhere);
        System.setErr(nowhere);
        System.setIn(new ByteArrayInputStream(new byte[0]));

        final Thread caller = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread() {
            public void run() {
                if (isCalling) out.println("called exit" + place(caller.getStackTrace(), args[0]));
                out.flush();
            }
        });

        int status = 0;
        try {
            Class<?> solution = Class.forName(args[0]);
            Method method = solution.getDeclaredMethod(args[1], int.class, int.class, int.class);
            method.setAccessible(true);
            Object instance = Modifier.isStatic(method.getModifiers()) ? null : create(solution);
            isCalling = true;
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                out.println(answer(method, instance, line.split(" ")));
            }
        } catch (Throwable error) {
            error.printStackTrace(errors);
            status = 1;
        }
        isCalling = false;
        if (!printedAt.isEmpty()) errors.println("calculate printed" + printedAt);
        System.exit(status); // The method may have left a thread running.
    }

    static Object create(Class<?> solution) throws Exception {
        Constructor<?> constructor = solution.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    static Object answer(Method method, Object instance, String[] words) throws Exception {
        try {
            return method.invoke(instance, Integer.valueOf(words[0]), Integer.valueOf(words[1]),
                    Integer.valueOf(words[2]));
        } catch (InvocationTargetException thrown) {
            Throwable error = thrown.getCause();
            String message = error.toString().replace('\n', ' ').replace('\r', ' ');
            String solution = method.getDeclaringClass().getName();
            return "threw " + message + place(error.getStackTrace(), solution);
        }
    }

    /** The solution's last line in a stack trace, as in ", at line 7 of E1.java"; or nothing. */
    static String place(StackTraceElement[] trace, String solution) {
        for (StackTraceElement frame : trace) {
            if (frame.getClassName().startsWith(solution)) {
                return ", at line " + frame.getLineNumber() + " of " + frame.getFileName();
            }
        }
        return "";
    }
}
