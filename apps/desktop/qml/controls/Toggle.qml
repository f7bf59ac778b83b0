import QtQuick
import QtQuick.Layouts
import Make24

Pressable {
    id: toggle

    property bool isOn: false

    Layout.fillWidth: true
    Accessible.role: Accessible.CheckBox
    Accessible.checked: isOn

    contentItem: RowLayout {
        spacing: Theme.gap

        Label {
            Layout.fillWidth: true
            text: toggle.text
            Accessible.ignored: true
        }

        Rectangle {
            implicitWidth: Theme.dp(54)
            implicitHeight: Theme.dp(32)
            radius: height / 2
            color: toggle.isOn ? Theme.accent : Theme.well

            Rectangle {
                x: toggle.isOn ? parent.width - width - y : y
                y: Theme.tight
                width: parent.height - 2 * y
                height: width
                radius: width / 2
                color: toggle.isOn ? Theme.inkOnAccent : Theme.muted

                Behavior on x {
                    NumberAnimation {
                        duration: Theme.quick
                    }
                }

                Icon {
                    anchors.centerIn: parent
                    visible: toggle.isOn
                    name: "check"
                    size: Theme.dp(16)
                    color: Theme.accent
                }
            }
        }
    }
}
