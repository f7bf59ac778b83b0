pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Make24

// A fan of cards over the game's name.
ColumnLayout {
    spacing: 0

    Item {
        id: fan

        readonly property real cardWidth: Math.min(height / 1.72, width / 3.1)
        property real spread

        Layout.fillWidth: true
        Layout.fillHeight: true

        NumberAnimation on spread {
            from: 0.2
            to: 1
            duration: 2 * Theme.smooth
            easing.type: Easing.OutBack
        }

        Repeater {
            model: [2, 1, 12, 13]

            CardFace {
                required property int index
                required property int modelData
                readonly property real offset: (index - 1.5) * fan.spread

                x: Math.round((fan.width - width) / 2 + offset * fan.cardWidth * 0.56)
                y: Math.round((fan.height - height) / 2 + (offset * offset - 1) * fan.cardWidth * 0.05)
                width: Math.round(2 * fan.cardWidth)
                height: width
                tilt: offset * 9
                rank: modelData
                suit: (index + 2) % 4
            }
        }
    }

    Label {
        Layout.alignment: Qt.AlignHCenter
        text: qsTr("make24")
        size: Theme.display
        // The Chinese typeface has no bold, and a made-up one blots at this size.
        strong: App.language !== "zh"
    }

    Label {
        Layout.fillWidth: true
        text: qsTr("%1 cards, each used once. Make %2!").arg(App.settings.cards).arg(App.settings.target)
        color: Theme.muted
        horizontalAlignment: Text.AlignHCenter
    }
}
