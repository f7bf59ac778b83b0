pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Make24

// Upright bars, each with its figure on top.
RowLayout {
    id: chart

    // Each is {label, value, text}. A negative value means that there is nothing to show.
    property var bars: []
    property real highest: Math.max(1, ...bars.map(bar => bar.value))

    spacing: Theme.dp(2)

    Repeater {
        model: chart.bars

        Item {
            id: column

            required property var modelData

            Layout.fillWidth: true
            implicitHeight: Theme.dp(124)
            Accessible.role: Accessible.StaticText
            Accessible.name: modelData.label + " " + figure.text

            Label {
                id: figure

                anchors.bottom: bar.top
                anchors.horizontalCenter: parent.horizontalCenter
                text: column.modelData.value < 0 ? "–" : column.modelData.text
                size: Theme.small
                strong: true
                Accessible.ignored: true
            }

            Rectangle {
                id: bar

                anchors.bottom: label.top
                anchors.bottomMargin: Theme.tight
                anchors.horizontalCenter: parent.horizontalCenter
                width: Math.min(parent.width * 0.72, Theme.touch)
                height: Math.max(Theme.dp(3), Theme.dp(84) * column.modelData.value / chart.highest)
                radius: Theme.dp(5)
                color: column.modelData.value < 0 ? Theme.well : Theme.bar
            }

            Label {
                id: label

                anchors.bottom: parent.bottom
                anchors.horizontalCenter: parent.horizontalCenter
                text: column.modelData.label
                size: Theme.small
                color: Theme.muted
                Accessible.ignored: true
            }
        }
    }
}
