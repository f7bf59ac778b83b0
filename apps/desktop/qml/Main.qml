pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Window
import Make24

Window {
    id: window

    // The pages that lead to the one shown, which is the last.
    property var trail: ["home/HomePage"]
    property bool quitConfirmed: false

    function goBack(): void {
        if (trail.length > 1)
            trail = trail.slice(0, -1);
    }

    width: Math.min(1120, Screen.desktopAvailableWidth)
    height: Math.min(720, Screen.desktopAvailableHeight)
    minimumWidth: 360
    minimumHeight: 640
    visible: true
    color: Theme.table
    title: qsTr("make24")

    // A closing dialog or a vanishing button leaves the keyboard with no one.
    onActiveFocusItemChanged: refocus.restart()
    onClosing: close => {
        close.accepted = quitConfirmed;
        if (!quitConfirmed)
            quitSheet.open();
    }

    Timer {
        id: refocus

        interval: 0
        onTriggered: if (window.activeFocusItem === window.contentItem)
            page.forceActiveFocus()
    }

    Binding {
        target: Theme
        property: "windowSize"
        value: Qt.size(window.width, window.height)
    }

    Loader {
        id: page

        objectName: "page"
        anchors.fill: parent
        focus: true
        source: window.trail[window.trail.length - 1] + ".qml"
        onLoaded: appear.restart()

        NumberAnimation on opacity {
            id: appear

            running: false
            from: window.trail.length > 1 ? 0 : 1
            to: 1
            duration: Theme.quick
        }
    }

    Connections {
        function onPageWanted(name: string): void {
            window.trail = window.trail.concat([name]);
        }

        function onBackWanted(): void {
            window.goBack();
        }

        function onQuitWanted(): void {
            quitSheet.open();
        }

        target: page.item
    }

    Connections {
        function onStarted(): void {
            if (window.trail.length === 1)
                window.trail = window.trail.concat(["game/GamePage"]);
        }

        target: Table
    }

    Shortcut {
        sequence: "Ctrl+Q"
        context: Qt.ApplicationShortcut
        onActivated: quitSheet.open()
    }

    Shortcut {
        sequence: "F11"
        onActivated: window.visibility === Window.FullScreen ? window.showNormal() : window.showFullScreen()
    }

    Question {
        id: quitSheet

        objectName: "quitSheet"
        title: qsTr("Quit the game?")
        detail: qsTr("Your finished rounds are saved.")
        confirmText: qsTr("Quit")
        onConfirmed: {
            window.quitConfirmed = true;
            window.close();
        }
    }

    Toast {}
}
