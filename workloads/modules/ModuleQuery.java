package tiperf;

/** Named modules in a fresh loader: as many as the size says, or one. */
final class ModuleQuery extends NativeOperation {
    @Override
    protected void arrange() {
        NamedModules modules = new NamedModules();
        for (int i = 0; i < Math.max(size, 1); i++) {
            modules.add("m" + i);
        }
        object = retain(modules.defineIn(new FreshLoader())).findModule("m0").get();
    }
}
