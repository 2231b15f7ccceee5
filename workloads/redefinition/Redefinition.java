package tiperf;

/**
 * Classes to replace by themselves. A word of the argument says what the size counts: the classes
 * of a "batch", the "methods" of one, or the "loaded" classes, "compiled" methods or "threads"
 * that stand by.
 */
final class Redefinition extends NativeOperation {
    private static final int FEW_METHODS = 10;
    private static final int LINES = 10;
    private static final int FRAMES = 20;

    @Override
    protected void arrange() throws Exception {
        int methods = has("methods") ? size : FEW_METHODS;
        byte[] classFile = ClassMaker.withCode(ClassMaker.name(0), 1, methods, LINES);
        items = retain(new FreshLoader()).prepareCopies(classFile, has("batch") ? size : 1);
        byte[][] classFiles = new byte[items.length][];
        for (int i = 0; i < classFiles.length; i++) {
            classFiles[i] = ClassMaker.renamed(classFile, ClassMaker.name(i));
        }
        object = classFiles;
        if (has("loaded")) {
            byte[] bystander = ClassMaker.withCode(ClassMaker.name(0), 0, 1, 1);
            retain(new FreshLoader()).prepareCopies(bystander, size);
        } else if (has("compiled")) {
            retain(CompiledMethods.make(size));
        } else if (has("threads")) {
            parked.start(false, size, FRAMES);
        }
    }
}
