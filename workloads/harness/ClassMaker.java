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

    private ClassMaker() {}

    /** A class with that many methods, and no constructor. */
    public static byte[] withMethods(String name, int methods) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeInt(0xCAFEBABE);
        out.writeInt(JAVA_5);
        final int self = 2, parent = 4, signature = 5, firstName = 6;
        out.writeShort(firstName + methods);
        writeClass(out, name, self);
        writeClass(out, "java/lang/Object", parent);
        writeText(out, "()V");
        for (int i = 0; i < methods; i++) {
            writeText(out, "m" + i);
        }
        writeShorts(out, PUBLIC, self, parent, 0, 0, methods);
        for (int i = 0; i < methods; i++) {
            writeShorts(out, PUBLIC | STATIC | NATIVE, firstName + i, signature, 0);
        }
        out.writeShort(0);
        return bytes.toByteArray();
    }

    /** A copy of a class file made here, under another name of the same length. */
    public static byte[] renamed(byte[] classFile, String name) {
        final int nameOffset = 13;
        byte[] copy = classFile.clone();
        System.arraycopy(name.getBytes(StandardCharsets.UTF_8), 0, copy, nameOffset, name.length());
        return copy;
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
