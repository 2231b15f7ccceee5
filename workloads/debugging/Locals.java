package tiperf;

/** A parked thread, whose interpreted frame of {@link #hold} lies under `size` other frames. */
final class Locals extends NativeOperation implements Runnable {
    @Override
    protected void arrange() throws ReflectiveOperationException {
        method = Locals.class.getDeclaredMethod(
                "hold", int.class, long.class, float.class, double.class, Object.class);
        object = new Object();
        thread = parked.start(has("virtual"), this);
    }

    @Override
    public void run() {
        hold(1, 1, 1, 1, this);
    }

    /** Uses its arguments after the call, since the VM may forget a local that is dead. */
    private double hold(int anInt, long aLong, float aFloat, double aDouble, Object anObject) {
        DeepStack.descend(size, parked);
        return anInt + aLong + aFloat + aDouble + anObject.hashCode();
    }
}
