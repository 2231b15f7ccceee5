package tiperf;

import java.lang.reflect.Field;
import java.lang.reflect.Method;

/** A debugger's events, aimed at the method and the field of {@link CodeActivity.Calls}. */
final class ObservedCalls extends Observed {
    @Override
    void aimAt(int event) throws ReflectiveOperationException {
        Class<?> calls = activity.getClass();
        aim(event, calls, calls.getDeclaredMethod("add", int.class),
                calls.getDeclaredField("total"));
    }

    private static native void aim(int event, Class<?> owner, Method method, Field field);
}
