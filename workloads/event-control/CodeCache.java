package tiperf;

/** As many compiled methods as the size says. */
final class CodeCache extends NativeOperation {
    @Override
    protected void arrange() throws Exception {
        retain(CompiledMethods.make(size));
    }
}
