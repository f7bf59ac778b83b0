import QtQuick
import Make24

// Line drawings on a grid of 24.
Canvas {
    id: icon

    property string name
    property color color: Theme.ink
    property int size: Theme.dp(22)
    readonly property var drawings: ({
            "+": "M12 5v14M5 12h14",
            "-": "M5 12h14",
            "*": "M6.5 6.5l11 11M17.5 6.5l-11 11",
            "/": "M5 12h14M12 5.8v.4M12 17.8v.4",
            "(": "M14.5 3.5q-8 8.5 0 17",
            ")": "M9.5 3.5q8 8.5 0 17",
            "back": "M15 5l-7 7 7 7",
            "forward": "M9 5l7 7-7 7",
            "down": "M6 9l6 6 6-6",
            "up": "M12 20V5M5.5 11.5L12 5l6.5 6.5",
            "close": "M6 6l12 12M18 6L6 18",
            "check": "M4.5 12.5l5 5 10-11",
            "play": "M7 4.5v15l12.5-7.5z",
            "pause": "M8.5 5v14M15.5 5v14",
            "backspace": "M9 5h12v14H9l-6.5-7zM12 9.5l5 5M17 9.5l-5 5",
            "undo": "M8 4L3.5 8.5 8 13M4 8.5h10.5a5.5 5.5 0 0 1 0 11H9",
            "again": "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
            "hint": "M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8zM10 21h4",
            "none": "M3.5 12a8.5 8.5 0 0 0 17 0 8.5 8.5 0 0 0-17 0M6 18L18 6",
            "flag": "M5.5 21V4h13l-3 4.5 3 4.5h-13",
            "cards": "M9.5 3.5h11v15h-11zM5.5 6.5l-2.5.7 3.5 14 5-1",
            "edit": "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
            "merge": "M3 12h6M6 8.5L9.5 12 6 15.5M21 12h-6M18 8.5L14.5 12l3.5 3.5",
            "keypad": "M3 5.5h18v13H3zM7.5 10h.2M12 10h.2M16.5 10h.2M8 14.5h8",
            "steps": "M3 20h6v-6h6V8h6V4",
            "list": "M9 6h11M9 12h11M9 18h11M4 6h.2M4 12h.2M4 18h.2",
            "timer": "M4.5 13.5a7.5 7.5 0 0 0 15 0 7.5 7.5 0 0 0-15 0M12 13.5l3-3M9.5 2.5h5",
            "calendar": "M4 5.5h16v15H4zM4 10.5h16M8.5 3v4M15.5 3v4M9 15.5l2 2 4-4",
            "search": "M3.5 10.5a7 7 0 0 0 14 0 7 7 0 0 0-14 0M15.5 15.5l5.5 5.5",
            "bolt": "M13.5 2.5L5 13.5h6.5l-1 8L19 10.5h-6.5z",
            "chart": "M5 20v-7M12 20V4M19 20V9",
            "equals": "M5 9h14M5 15h14",
            "sheet": "M5 3h10l4 4v14H5zM9 12h6M9 16.5h6",
            "folder": "M3 5h7l2 3h9v11H3z",
            "home": "M3 11.5L12 4l9 7.5M6 10v10h12V10",
            "sliders": "M3 7h18M3 17h18M8.5 3.5v7M15.5 13.5v7",
            "settings": "M12 2.5l8.3 4.75v9.5L12 21.5l-8.3-4.75v-9.5zM9 12a3 3 0 0 0 6 0 3 3 0 0 0-6 0",
            "person": "M8 7.5a4 4 0 0 0 8 0 4 4 0 0 0-8 0M4.5 20.5c1-7 14-7 15 0",
            "power": "M12 3v9M7 6a8 8 0 1 0 10 0",
            "flame": "M12 2.5c1 5 7 7 7 12.5a7 6.5 0 0 1-14 0c0-2.5 1.5-4 2.5-5 .5 1.5 1 2 2 2.5 0-4 .5-7 2.5-10z",
            "star": "M12 3l2.8 6 6.2.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.8 9.2 9z",
            "copy": "M9 9h11v11H9zM5.5 15H4V4h11v1.5",
            "save": "M12 3v12M7 10.5l5 5 5-5M4 20h16",
            "bin": "M4 6.5h16M9.5 3h5M6.5 7l1 13.5h9l1-13.5",
            "warning": "M12 3.5L2.5 20h19zM12 10v4M12 17v.2"
        })

    implicitWidth: size
    implicitHeight: size
    Accessible.ignored: true
    onNameChanged: requestPaint()
    onColorChanged: requestPaint()
    onPaint: {
        const pen = getContext("2d");
        pen.reset();
        pen.scale(width / 24, height / 24);
        pen.strokeStyle = icon.color;
        pen.lineWidth = name.length === 1 ? 2.8 : 2.1;
        pen.lineCap = "round";
        pen.lineJoin = "round";
        pen.path = drawings[name] ?? "";
        pen.stroke();
    }
}
