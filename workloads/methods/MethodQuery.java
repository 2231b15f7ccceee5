package tiperf;

/** Queries jmethodIDs. The size is the ids in the loader or, with "code", the lines of a method. */
final class MethodQuery extends NativeOperation {
    private static final int FEW_IDS = 64;
    private static final int FEW_LINES = 20;

    @Override
    protected void arrange() throws Exception {
        int ids = size == 0 || has("code") ? FEW_IDS : size;
        Class<?>[] classes;
        if (has("code")) {
            size = size == 0 ? FEW_LINES : size;
            byte[] classFile = ClassMaker.withCode(ClassMaker.name(0), 0, ids, size);
            classes = new FreshLoader().prepareCopies(classFile, 1);
        } else {
            classes = new ManyMethods(ids).prepareInFreshLoader();
        }
        expect("jmethodIDs", ids, chooseIds(retain(classes), ids));
    }

    private static native int chooseIds(Class<?>[] classes, int expected);
}
