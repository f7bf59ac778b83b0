pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Make24

ColumnLayout {
    spacing: Theme.tight

    RowLayout {
        spacing: Theme.margin

        Repeater {
            model: ["Z", "M"]

            Pressable {
                id: buzzer

                required property int index
                required property string modelData

                objectName: "buzz" + index
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 1
                text: Theme.sideName(index)
                // The first finger down wins, not the first one lifted.
                onPressed: Table.act(objectName)
                onClicked: Table.act(objectName)

                background: KeyCap {
                    button: buzzer
                    lit: true
                }

                Column {
                    anchors.centerIn: parent

                    Icon {
                        anchors.horizontalCenter: parent.horizontalCenter
                        name: "bolt"
                        size: Theme.dp(30)
                        color: Theme.inkOnAccent
                    }

                    Label {
                        anchors.horizontalCenter: parent.horizontalCenter
                        text: buzzer.text
                        size: Theme.wide ? Theme.title : Theme.large
                        strong: true
                        color: Theme.inkOnAccent
                    }

                    Label {
                        anchors.horizontalCenter: parent.horizontalCenter
                        text: qsTr("Tap, or press %1").arg(buzzer.modelData)
                        size: Theme.wide ? Theme.body : Theme.small
                        color: Theme.inkOnAccent
                    }
                }
            }
        }
    }

    Button {
        objectName: "nobody"
        Layout.alignment: Qt.AlignHCenter
        text: qsTr("We both give up")
        symbol: "flag"
        quiet: true
        onClicked: Table.act("give_up")
    }
}
