import QtQuick
import QtQuick.Layouts
import Make24

// A large button with a line that explains it.
Pressable {
    id: tile

    property string symbol
    property string detail
    property bool chosen: false

    horizontalPadding: Theme.margin
    topPadding: Theme.gap
    bottomPadding: Theme.margin
    Accessible.description: detail
    Accessible.checked: chosen

    background: KeyCap {
        button: tile
        lit: tile.chosen
    }

    contentItem: ColumnLayout {
        spacing: Theme.dp(2)

        transform: Translate {
            y: tile.sunk
        }

        RowLayout {
            spacing: Theme.dp(6)

            Icon {
                visible: name !== ""
                name: tile.chosen ? "check" : tile.symbol
                size: Theme.dp(20)
                color: tile.chosen ? Theme.inkOnAccent : Theme.accentText
            }

            Label {
                Layout.fillWidth: true
                text: tile.text
                strong: true
                wrapMode: Text.NoWrap
                elide: Text.ElideRight
                color: tile.chosen ? Theme.inkOnAccent : Theme.ink
                Accessible.ignored: true
            }
        }

        Label {
            Layout.fillWidth: true
            visible: text !== ""
            text: tile.detail
            size: Theme.small
            color: tile.chosen ? Theme.inkOnAccent : Theme.muted
            Accessible.ignored: true
        }
    }
}
