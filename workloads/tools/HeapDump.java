package tiperf;

/** Numbers every reachable object and reads its fields, as a heap dumper does, then untags all. */
final class HeapDump extends Workload {
    private static final class Node {
        Node left;
        Node right;
        int weight;
    }

    private Node root;

    private static Node tree(int nodes) {
        if (nodes == 0) {
            return null;
        }
        Node node = new Node();
        node.weight = nodes;
        node.left = tree(nodes / 2);
        node.right = tree(nodes - 1 - nodes / 2);
        return node;
    }

    @Override
    protected void prepare(String argument, int size) {
        root = tree(size);
        System.gc();
    }

    @Override
    protected long run(int rounds) {
        long objects = 0;
        for (int round = 0; round < rounds; round++) {
            long reached = dump();
            expect("objects, at least", root.weight, Math.min(reached, root.weight));
            objects += reached;
        }
        return objects;
    }

    private static native long dump();
}
