import QtQuick
import QtQuick.Layouts
import Make24

// A button that sends one action, and is enabled exactly when the game offers it.
Button {
    required property string move

    objectName: move
    Layout.fillWidth: true
    enabled: Boolean(Table.view.offered[move])
    onClicked: Table.act(move)
}
