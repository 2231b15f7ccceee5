package tiperf;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;

/** Pins and unpins. The compiler inlines through constant handles, so intrinsics apply. */
final class ContinuationPin extends OnVirtualThread {
    private static final MethodHandle PIN = find("pin");
    private static final MethodHandle UNPIN = find("unpin");

    private static MethodHandle find(String name) {
        try {
            Class<?> continuation = Class.forName("jdk.internal.vm.Continuation");
            return MethodHandles.lookup().unreflect(continuation.getMethod(name));
        } catch (ReflectiveOperationException problem) {
            throw new IllegalStateException(problem);
        }
    }

    private boolean checked;

    @Override
    protected long runMounted(int rounds) throws Throwable {
        if (!checked) {
            checkThatPinsCount();
            checked = true;
        }
        Meter.start();
        pinAndUnpin(rounds);
        Meter.stop();
        return rounds;
    }

    private static void pinAndUnpin(int rounds) throws Throwable {
        for (int round = 0; round < rounds; round++) {
            PIN.invokeExact();
            UNPIN.invokeExact();
        }
    }

    /** Off a continuation both calls do nothing. On one, an unpin too many throws. */
    private static void checkThatPinsCount() throws Throwable {
        try {
            UNPIN.invokeWithArguments();
        } catch (IllegalStateException expected) {
            return;
        }
        throw new IllegalStateException("unpin without pin was accepted, so pins are not counted");
    }
}
