package org.fakefur.examples.viewer;

import java.awt.datatransfer.DataFlavor;
import java.io.File;
import java.util.List;
import org.fakefur.testing.VirtualDisplay;

/** A small window at the screen's bottom right, from which a file can be dragged as from a file manager. */
final class DragSource {
    private DragSource() {}

    public static void main(String[] args) throws ReflectiveOperationException {
        java.awt.Frame frame = new java.awt.Frame();
        java.awt.datatransfer.Transferable file = new java.awt.datatransfer.Transferable() {
            @Override
            public DataFlavor[] getTransferDataFlavors() {
                return new DataFlavor[] {DataFlavor.javaFileListFlavor};
            }

            @Override
            public boolean isDataFlavorSupported(DataFlavor flavor) {
                return flavor.isFlavorJavaFileListType();
            }

            @Override
            public Object getTransferData(DataFlavor flavor) {
                return List.of(new File(args[0]));
            }
        };
        java.awt.dnd.DragSource.getDefaultDragSource()
                .createDefaultDragGestureRecognizer(
                        frame, java.awt.dnd.DnDConstants.ACTION_COPY, gesture -> gesture.startDrag(null, file));
        // Java drops only on a window with this mark, which a window manager would have set.
        Class<?> atom = Class.forName("sun.awt.X11.XAtom");
        atom.getMethod("setAtomData", long.class, long.class, int.class)
                .invoke(atom.getMethod("get", String.class).invoke(null, "WM_STATE"), Long.parseLong(args[1]), 0L, 0);
        frame.setUndecorated(true);
        frame.setBackground(java.awt.Color.MAGENTA);
        frame.setBounds(VirtualDisplay.WIDTH - 100, VirtualDisplay.HEIGHT - 100, 100, 100);
        frame.setVisible(true);
    }
}
