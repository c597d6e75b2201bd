package vedette.editor.map;

import javafx.scene.input.KeyCode;

/** The parts of making a map, in the order in which they are best done. Each has a tool. */
enum EditMode {
    SHEET(
            KeyCode.M,
            "Map",
            "Give the map a title and a size. To trace a printed map, go on to Scan.",
            "M1 3 L8 1 L15 3 L22 1 V17 L15 19 L8 17 L1 19 Z M8 1 V17 M15 3 V19"),
    SCAN(KeyCode.S, "Scan", "", "M1 1 H22 V19 H1 Z M1 16 L8 9 L13 14 L16 11 L22 16 M16 5 H17 V6 H16 Z"),
    NUMBERS(
            KeyCode.U,
            "Numbers",
            "Number the hexes as the printed map does. Nothing on the map moves.",
            "M8 1 L6 19 M16 1 L14 19 M2 7 H21 M1 13 H20"),
    TERRAIN(
            KeyCode.T,
            "Terrain",
            "Choose what covers the ground, then click or drag over hexes.",
            "M10 0 L16 8 H13 L19 15 H1 L7 8 H4 Z M10 15 V20"),
    HEIGHTS(
            KeyCode.H,
            "Heights",
            "A level is 30 feet. Paint round a contour, then fill inside it.",
            "M0 18 L8 3 L13 12 L16 8 L23 18 Z"),
    ROADS(
            KeyCode.R,
            "Roads",
            "Drag from hex to hex. A road bridges any water that it crosses. Click a road to name it.",
            "M7 1 L2 19 M15 1 L20 19 M11 2 V5 M11 9 V12 M11 16 V19"),
    WATER(
            KeyCode.W,
            "Water",
            "Drag along hexsides, from the source down. Click a stream to name it.",
            "M0 4 Q4 0 8 4 T16 4 T23 4 M0 11 Q4 7 8 11 T16 11 T23 11 M0 18 Q4 14 8 18 T16 18 T23 18"),
    SLOPES(
            KeyCode.L,
            "Slopes",
            "Click hexsides, or drag along them.",
            "M0 3 H22 M2 3 L4 17 L6 3 M9 3 L11 13 L13 3 M16 3 L18 17 L20 3"),
    WALLS(
            KeyCode.X,
            "Walls",
            "Drag along hexsides. A road makes a gap or a bridge. Fords are marked under Water.",
            "M1 4 H22 V17 H1 Z M1 10.5 H22 M8 4 V10.5 M16 4 V10.5 M12 10.5 V17"),
    WORKS(
            KeyCode.K,
            "Works",
            "Click the hexes that have cover from the start of a battle.",
            "M1 18 V3 H6 V8 H9 V3 H14 V8 H17 V3 H22 V18 Z"),
    NAMES(
            KeyCode.N,
            "Names",
            "Click a hex and type its name. Drag a name to move it.",
            "M0 18 L6 2 L12 18 M2 13 H10 M22 9 V18 M22 13 A4 4.5 0 1 0 22 14");

    final KeyCode key;
    final String title;
    final String advice;

    /** An SVG path. */
    final String sign;

    EditMode(KeyCode key, String title, String advice, String sign) {
        this.key = key;
        this.title = title;
        this.advice = advice;
        this.sign = sign;
    }
}
