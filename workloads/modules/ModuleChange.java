package tiperf;

import java.io.IOException;
import java.io.InputStream;
import java.util.ServiceLoader;

/** Widens a named module towards another, and checks the effect. */
final class ModuleChange extends NativeOperation {
    /** A copy of this class is the module's content. */
    public static final class Provider implements Cloneable {}

    private byte[] providerFile;
    private boolean checked;

    @Override
    protected void arrange() throws IOException {
        try (InputStream in = getClass().getResourceAsStream("ModuleChange$Provider.class")) {
            providerFile = in.readAllBytes();
        }
        type = Cloneable.class;
        text = Provider.class.getPackageName();
        defineModules();
        retain(object);
    }

    private void defineModules() {
        NamedModules modules = new NamedModules();
        modules.add(text);
        modules.add("other");
        FreshLoader loader = new FreshLoader();
        ModuleLayer layer = modules.defineIn(loader);
        object = layer.findModule(text).get();
        items = new Object[] {layer.findModule("other").get(), loader.define(providerFile)};
    }

    @Override
    protected long measure(int rounds) {
        // The VM keeps every provider that it is given, so each slice starts with none.
        if (has("AddModuleProvides")) {
            defineModules();
            rebind();
        }
        repeat(rounds);
        if (!checked && !tookEffect()) {
            throw new IllegalStateException("the module did not change");
        }
        checked = true;
        return rounds;
    }

    private boolean tookEffect() {
        Module module = (Module) object;
        Module other = (Module) items[0];
        if (has("AddModuleReads")) {
            return module.canRead(other);
        }
        if (has("AddModuleExports")) {
            return module.isExported(text, other);
        }
        if (has("AddModuleOpens")) {
            return module.isOpen(text, other);
        }
        if (has("AddModuleUses")) {
            return module.canUse(type);
        }
        return ServiceLoader.load(module.getLayer(), type).iterator().hasNext();
    }
}
