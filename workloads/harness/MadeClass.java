package tiperf;

/**
 * One class from ClassMaker, with its last field. A word of the argument says what the size counts:
 * "fields", "methods", "lines" of its first method, or "classes" like it in its loader.
 */
public final class MadeClass extends NativeOperation {
    private int count(String what) {
        return has(what) ? size : 1;
    }

    @Override
    protected void arrange() throws Exception {
        FreshLoader loader = retain(new FreshLoader());
        byte[] classFile = ClassMaker.withCode(
                ClassMaker.name(0), count("fields"), count("methods"), count("lines") + 1);
        type = loader.prepareCopies(classFile, count("classes"))[0];
        field = type.getField("f" + (count("fields") - 1));
        method = type.getMethod("m0", int.class);
        object = loader;
    }
}
