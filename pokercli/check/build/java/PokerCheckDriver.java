package pokercheck; // So that no class of a student can hide one that is used here.

import java.io.*;
import java.lang.reflect.*;

/**
 * Calls calculate(int, int, int) of the class that its argument names, once for each line of three
 * numbers on stdin, and prints a line for each: the result, or what was thrown.
 */
public class PokerCheckDriver {
    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        PrintWriter out = new PrintWriter(new OutputStreamWriter(System.out, "UTF-8"));
        PrintStream errors = System.err;

        // The method may print or read without touching our lines.
        PrintStream nowhere = new PrintStream(new OutputStream() {
            public void write(int b) {}

            public void write(byte[] bytes, int start, int length) {}
        });
        System.setOut(nowhere);
        System.setErr(nowhere);
        System.setIn(new ByteArrayInputStream(new byte[0]));

        int status = 0;
        try {
            Class<?> solution = Class.forName(args[0]);
            Method method = solution.getDeclaredMethod("calculate", int.class, int.class, int.class);
            method.setAccessible(true);
            Object instance = Modifier.isStatic(method.getModifiers()) ? null : create(solution);
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                out.println(answer(method, instance, line.split(" ")));
            }
        } catch (Throwable error) {
            error.printStackTrace(errors);
            status = 1;
        }
        out.flush();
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
            return describe(thrown.getCause(), method.getDeclaringClass().getName());
        }
    }

    /** For example: threw java.lang.ArithmeticException: / by zero, at line 7 of E1.java */
    static String describe(Throwable error, String solution) {
        StringBuilder text = new StringBuilder("threw ");
        text.append(error.toString().replace('\n', ' ').replace('\r', ' '));
        for (StackTraceElement frame : error.getStackTrace()) {
            if (frame.getClassName().startsWith(solution)) {
                text.append(", at line ").append(frame.getLineNumber());
                return text.append(" of ").append(frame.getFileName()).toString();
            }
        }
        return text.toString();
    }
}
