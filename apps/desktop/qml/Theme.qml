pragma Singleton
import QtQuick
import Make24

// Every colour, size and duration in the window.
QtObject {
    // Set by the window. All sizes are for 360×640, and grow with it.
    property size windowSize: Qt.size(360, 640)
    readonly property real scale: Math.max(1, Math.min(windowSize.width / 360, windowSize.height / 640))
    readonly property bool wide: windowSize.width / scale >= 720

    readonly property bool dark: App.settings.theme === "dark"
    readonly property color table: dark ? "#0F453C" : "#D6EEE1"
    readonly property color well: dark ? "#0A332C" : "#C2E3D1"
    readonly property color panel: dark ? "#155247" : "#F0FAF4"
    readonly property color key: dark ? "#1F675A" : "#FFFFFF"
    readonly property color keyEdge: dark ? "#082A24" : "#93C2AA"
    readonly property color ink: dark ? "#F5FCF8" : "#10352C"
    readonly property color muted: dark ? "#C2E0D5" : "#3B5E53"
    readonly property color accent: "#FFC63F"
    readonly property color accentEdge: "#C28A0A"
    readonly property color accentText: dark ? "#FFD673" : "#744A00"
    readonly property color bar: dark ? accent : "#25806A"
    readonly property color inkOnAccent: "#2E2200"
    readonly property color right: dark ? "#9CF0B6" : "#0E6233"
    readonly property color wrong: dark ? "#FFC9BF" : "#A3231A"
    readonly property color paper: "#FFFDF8"
    readonly property color inkOnPaper: "#1F2A37"
    readonly property color cardBack: "#CF2B3A"
    readonly property color shadow: dark ? "#50000000" : "#2810352C"
    readonly property color scrim: "#99041A16"

    readonly property string headingFont: "Quicksand"
    readonly property string textFont: "Quicksand Medium"
    readonly property int small: dp(13)
    readonly property int body: dp(16)
    readonly property int large: dp(20)
    readonly property int title: dp(28)
    readonly property int display: dp(52)

    readonly property int tight: dp(4)
    readonly property int gap: dp(8)
    readonly property int margin: dp(12)
    readonly property int section: dp(20)
    readonly property int radius: dp(14)
    readonly property int touch: dp(44)
    readonly property int keyHeight: dp(52)
    readonly property int column: dp(560)
    readonly property real cardAspect: 1.4

    readonly property bool moves: !App.settings.less_motion
    readonly property int quick: moves ? 110 : 0
    readonly property int smooth: moves ? 260 : 0

    function dp(size: real): int {
        return Math.round(size * scale);
    }

    // The library's messages come in both languages.
    function say(message: var): string {
        return message ? message[App.language] : "";
    }

    // A phrase of the library's that stands alone.
    function heading(message: var): string {
        return say(message).replace(/^./, first => first.toUpperCase());
    }

    function sideName(side: int): string {
        return side === 0 ? qsTr("Left") : qsTr("Right");
    }

    function playerName(name: string): string {
        return name || qsTr("Player");
    }
}
