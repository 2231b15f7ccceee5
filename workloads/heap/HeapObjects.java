package tiperf;

/** As many objects as the size says. The items are a sample of them, or with "each" all. */
final class HeapObjects extends NativeOperation {
    private static final int PROBES = 64;

    static final class Node {
        Node previous;
    }

    @Override
    protected void arrange() {
        Node[] nodes = new Node[size == 0 ? PROBES : size];
        for (int i = 0; i < nodes.length; i++) {
            nodes[i] = new Node();
            nodes[i].previous = nodes[i / 2];
        }
        items = new Object[has("each") ? nodes.length : PROBES];
        for (int i = 0; i < items.length; i++) {
            items[i] = nodes[(int) ((long) i * nodes.length / items.length)];
        }
        type = Node.class;
        object = nodes;
        if (has("compact")) {
            // A walk would also visit the garbage of earlier workloads.
            System.gc();
        }
    }

    @Override
    protected long measure(int rounds) {
        repeat(rounds);
        return has("each") ? (long) rounds * size : rounds;
    }
}
