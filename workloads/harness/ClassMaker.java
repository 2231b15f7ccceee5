package tiperf;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** Writes class files of a chosen size. */
public final class ClassMaker {
    private static final int JAVA_5 = 49;
    private static final int PUBLIC = 0x1;
    private static final int STATIC = 0x8;
    private static final int NATIVE = 0x100;
    private static final int UTF8 = 1;
    private static final int CLASS = 7;
    private static final int RETURN = 0xB1;

    /** Places in the constant pool. */
    private static final int SELF = 2, PARENT = 4, INTERFACE = 6, FIRST_TEXT = 7;

    private enum Text {
        CODE("Code"),
        LINES("LineNumberTable"),
        VARIABLES("LocalVariableTable"),
        SOURCE_FILE("SourceFile"),
        DEBUG_EXTENSION("SourceDebugExtension"),
        FILE_NAME("Made.java"),
        VARIABLE_NAME("argument"),
        INT("I"),
        SIGNATURE("(I)V");

        final String value;

        Text(String value) {
            this.value = value;
        }

        int index() {
            return FIRST_TEXT + ordinal();
        }
    }

    private ClassMaker() {}

    /** A class with that many methods, and no constructor. */
    public static byte[] withMethods(String name, int methods) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        final int signature = 5, firstName = 6;
        writeHeader(out, name, firstName + methods);
        writeText(out, "()V");
        writeNames(out, "m", methods);
        writeShorts(out, PUBLIC, SELF, PARENT, 0, 0, methods);
        for (int i = 0; i < methods; i++) {
            writeShorts(out, PUBLIC | STATIC | NATIVE, firstName + i, signature, 0);
        }
        out.writeShort(0);
        return bytes.toByteArray();
    }

    /**
     * A Serializable class with debugging information, int fields f0, f1... and static methods
     * m0(int), m1(int)... Each method has one bytecode on each of its lines.
     */
    public static byte[] withCode(String name, int fields, int methods, int lines)
            throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        final int firstField = FIRST_TEXT + Text.values().length, firstMethod = firstField + fields;
        writeHeader(out, name, firstMethod + methods);
        writeClass(out, "java/io/Serializable", INTERFACE);
        for (Text text : Text.values()) {
            writeText(out, text.value);
        }
        writeNames(out, "f", fields);
        writeNames(out, "m", methods);
        writeShorts(out, PUBLIC, SELF, PARENT, 1, INTERFACE, fields);
        for (int i = 0; i < fields; i++) {
            writeShorts(out, PUBLIC, firstField + i, Text.INT.index(), 0);
        }
        out.writeShort(methods);
        byte[] code = code(lines);
        for (int i = 0; i < methods; i++) {
            writeShorts(out, PUBLIC | STATIC, firstMethod + i, Text.SIGNATURE.index(), 1);
            startAttribute(out, Text.CODE, code.length);
            out.write(code);
        }
        out.writeShort(2);
        startAttribute(out, Text.SOURCE_FILE, 2);
        out.writeShort(Text.FILE_NAME.index());
        final String sourceMap = "SMAP\nMade.java\nJava\n*E\n";
        startAttribute(out, Text.DEBUG_EXTENSION, sourceMap.length());
        out.writeBytes(sourceMap);
        return bytes.toByteArray();
    }

    private static byte[] code(int lines) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        final int maxStack = 0, maxLocals = 1, handlers = 0, attributes = 2;
        writeShorts(out, maxStack, maxLocals);
        out.writeInt(lines);
        byte[] nops = new byte[lines - 1];
        out.write(nops);
        out.writeByte(RETURN);
        writeShorts(out, handlers, attributes);
        startAttribute(out, Text.LINES, 2 + 4 * lines);
        out.writeShort(lines);
        for (int line = 0; line < lines; line++) {
            writeShorts(out, line, line + 1);
        }
        startAttribute(out, Text.VARIABLES, 12);
        writeShorts(out, 1, 0, lines, Text.VARIABLE_NAME.index(), Text.INT.index(), 0);
        return bytes.toByteArray();
    }

    /** The name of one of many classes. All such names have one length. */
    public static String name(int number) {
        return "C" + (1000000 + number);
    }

    /** A copy of a class file made here, under another name of the same length. */
    public static byte[] renamed(byte[] classFile, String name) {
        final int nameOffset = 13;
        byte[] copy = classFile.clone();
        System.arraycopy(name.getBytes(StandardCharsets.UTF_8), 0, copy, nameOffset, name.length());
        return copy;
    }

    private static void writeHeader(DataOutputStream out, String name, int constants)
            throws IOException {
        out.writeInt(0xCAFEBABE);
        out.writeInt(JAVA_5);
        out.writeShort(constants);
        writeClass(out, name, SELF);
        writeClass(out, "java/lang/Object", PARENT);
    }

    private static void writeNames(DataOutputStream out, String prefix, int count)
            throws IOException {
        for (int i = 0; i < count; i++) {
            writeText(out, prefix + i);
        }
    }

    private static void startAttribute(DataOutputStream out, Text name, int length)
            throws IOException {
        out.writeShort(name.index());
        out.writeInt(length);
    }

    private static void writeClass(DataOutputStream out, String name, int index)
            throws IOException {
        writeText(out, name);
        out.writeByte(CLASS);
        out.writeShort(index - 1);
    }

    private static void writeText(DataOutputStream out, String text) throws IOException {
        out.writeByte(UTF8);
        out.writeUTF(text);
    }

    private static void writeShorts(DataOutputStream out, int... values) throws IOException {
        for (int value : values) {
            out.writeShort(value);
        }
    }
}
