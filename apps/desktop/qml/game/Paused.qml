pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Make24

Interlude {
    id: paused

    signal settingsWanted
    signal quitWanted

    Item {
        Layout.fillWidth: true
        implicitHeight: Theme.dp(170)

        Repeater {
            model: 3

            Rectangle {
                required property int index

                anchors.centerIn: parent
                anchors.horizontalCenterOffset: (index - 1) * Theme.dp(30)
                width: Theme.dp(104)
                height: width * Theme.cardAspect
                rotation: (index - 1) * 10
                antialiasing: true
                radius: Theme.gap
                color: Theme.cardBack
                border.color: Theme.paper
                border.width: Theme.dp(5)

                Icon {
                    anchors.centerIn: parent
                    name: "star"
                    size: Theme.dp(48)
                    color: Theme.accent
                }
            }
        }
    }

    Label {
        Layout.alignment: Qt.AlignHCenter
        text: qsTr("Paused")
        size: Theme.title
        strong: true
    }

    Key {
        Layout.preferredHeight: Theme.keyHeight
        move: "resume"
        text: qsTr("Go on")
        symbol: "play"
        size: Theme.large
        primary: true
    }

    RowLayout {
        Button {
            objectName: "settings"
            Layout.fillWidth: true
            text: qsTr("Settings")
            symbol: "settings"
            quiet: true
            onClicked: paused.settingsWanted()
        }

        Button {
            objectName: "quit"
            Layout.fillWidth: true
            text: qsTr("Quit")
            symbol: "power"
            quiet: true
            onClicked: paused.quitWanted()
        }
    }
}
