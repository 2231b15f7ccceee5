package tiperf;

import java.lang.module.Configuration;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Named modules that export nothing. Each has one package, which has the module's name. */
final class NamedModules implements ModuleFinder {
    private final Map<String, ModuleReference> references = new HashMap<>();

    void add(String name) {
        ModuleDescriptor descriptor =
                ModuleDescriptor.newModule(name).packages(Set.of(name)).build();
        references.put(name, new ModuleReference(descriptor, null) {
            @Override
            public ModuleReader open() {
                throw new IllegalStateException("the module has no content");
            }
        });
    }

    ModuleLayer defineIn(ClassLoader loader) {
        Configuration configuration = ModuleLayer.boot().configuration().resolve(
                this, ModuleFinder.of(), references.keySet());
        return ModuleLayer.boot().defineModules(configuration, new Function<String, ClassLoader>() {
            @Override
            public ClassLoader apply(String name) {
                return loader;
            }
        });
    }

    @Override
    public Optional<ModuleReference> find(String name) {
        return Optional.ofNullable(references.get(name));
    }

    @Override
    public Set<ModuleReference> findAll() {
        return new HashSet<>(references.values());
    }
}
