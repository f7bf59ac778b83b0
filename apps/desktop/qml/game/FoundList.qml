pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Make24

// A place for each solution to find. A repeat is shown beside the answer that it repeats.
GridLayout {
    id: list

    readonly property var view: Table.view
    readonly property var known: view.found.concat(view.missed)
    readonly property int mostShown: 6
    // With more solutions than fit, the latest ones and the next empty place.
    readonly property int first: Math.max(0, Math.min(view.found.length + 1, view.goal) - mostShown)

    columns: view.repeated >= 0 || !Theme.wide ? 2 : 3
    columnSpacing: Theme.tight
    rowSpacing: Theme.tight

    component Slot: Rectangle {
        id: slot

        property var parts: []
        property string symbol

        Layout.fillWidth: true
        Layout.preferredWidth: 1
        implicitHeight: Theme.dp(32)
        radius: Theme.gap
        color: parts.length > 0 ? Theme.panel : Theme.well

        Icon {
            id: sign

            x: Theme.tight
            anchors.verticalCenter: parent.verticalCenter
            name: slot.symbol
            size: Theme.body
            color: Theme.right
        }

        Formula {
            anchors.fill: parent
            anchors.leftMargin: slot.symbol ? sign.width + Theme.gap : Theme.tight
            anchors.rightMargin: Theme.tight
            parts: slot.parts.length > 0 ? slot.parts : ["?"]
            size: Theme.body
            color: slot.parts.length > 0 ? Theme.ink : Theme.muted
        }
    }

    Repeater {
        model: list.view.repeated >= 0 ? 0 : Math.min(list.view.goal, list.mostShown)

        Slot {
            required property int index

            parts: list.known[list.first + index]?.parts ?? []
            symbol: list.first + index < list.view.found.length ? "check" : ""
        }
    }

    Repeater {
        model: list.view.repeated >= 0 ? [qsTr("Earlier"), qsTr("Just now")] : []

        Caption {
            required property string modelData

            Layout.preferredWidth: 1
            text: modelData
            horizontalAlignment: Text.AlignHCenter
        }
    }

    Repeater {
        model: list.view.repeated >= 0 ? [list.view.found[list.view.repeated], list.view.attempt] : []

        Slot {
            required property var modelData

            objectName: "repeat"
            parts: modelData.parts
            border.color: Theme.accentText
            border.width: Theme.dp(2)
        }
    }
}
