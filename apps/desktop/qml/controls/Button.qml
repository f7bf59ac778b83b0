import QtQuick
import Make24

Pressable {
    id: button

    // The one main action of a screen.
    property bool primary: false
    // Without a body until it is pointed at.
    property bool quiet: false
    // With a small label under the symbol.
    property bool stacked: false
    property bool symbolOnly: false
    property string symbol
    property int symbolSize: Theme.dp(22)
    property int size: stacked ? Theme.small : Theme.body
    readonly property color ink: primary && enabled ? Theme.inkOnAccent : quiet && !hovered ? Theme.muted : Theme.ink

    horizontalPadding: symbolOnly || stacked ? Theme.tight : quiet ? Theme.gap : Theme.margin
    verticalPadding: Theme.tight

    background: Item {
        KeyCap {
            anchors.fill: parent
            visible: !button.quiet
            button: button
            lit: button.primary
        }

        Rectangle {
            anchors.fill: parent
            visible: button.quiet && button.enabled && (button.hovered || button.down)
            radius: button.radius
            color: Theme.well
        }
    }

    contentItem: Item {
        implicitWidth: children[0].implicitWidth
        implicitHeight: children[0].implicitHeight
        opacity: button.enabled ? 1 : 0.38

        Grid {
            anchors.centerIn: parent
            anchors.verticalCenterOffset: button.quiet ? 0 : button.sunk - Theme.tight / 2
            scale: Math.min(1, parent.width / Math.max(1, implicitWidth))
            columns: button.stacked ? 1 : 2
            spacing: button.stacked ? Theme.dp(2) : Theme.dp(6)
            horizontalItemAlignment: Grid.AlignHCenter
            verticalItemAlignment: Grid.AlignVCenter

            Icon {
                visible: button.symbol !== ""
                name: button.symbol
                size: button.symbolSize
                color: button.ink
            }

            Label {
                visible: !button.symbolOnly
                text: button.text
                size: button.size
                strong: !button.stacked
                color: button.ink
                Accessible.ignored: true
            }
        }
    }
}
