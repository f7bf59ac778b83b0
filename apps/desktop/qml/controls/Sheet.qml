import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Make24

// A dialog over the page.
T.Popup {
    id: sheet

    property string title
    property real widest: Theme.dp(460)
    default property alias content: scroller.content

    // Keys that nothing in the sheet has used.
    signal keyPressed(int key)

    parent: T.Overlay.overlay
    x: Math.round((Theme.windowSize.width - width) / 2)
    y: Math.round((Theme.windowSize.height - height) / 2)
    width: Math.min(widest, Theme.windowSize.width - 2 * Theme.gap)
    height: Math.min(layout.implicitHeight, Theme.windowSize.height - 2 * Theme.gap)
    modal: true
    focus: true

    T.Overlay.modal: Rectangle {
        color: Theme.scrim
    }

    background: Rectangle {
        radius: Theme.section
        color: Theme.panel
    }

    enter: Transition {
        NumberAnimation {
            property: "opacity"
            from: 0
            to: 1
            duration: Theme.quick
        }
    }

    contentData: ColumnLayout {
        id: layout

        anchors.fill: parent
        spacing: 0
        focus: true
        Accessible.role: Accessible.Dialog
        Accessible.name: sheet.title
        Keys.onPressed: event => sheet.keyPressed(event.key)

        RowLayout {
            Layout.margins: Theme.tight
            Layout.leftMargin: Theme.margin

            Label {
                Layout.fillWidth: true
                text: sheet.title
                size: Theme.large
                strong: true
            }

            Button {
                objectName: "closeSheet"
                text: qsTr("Close")
                symbol: "close"
                symbolOnly: true
                quiet: true
                onClicked: sheet.close()
            }
        }

        Scroller {
            id: scroller

            Layout.fillWidth: true
            Layout.fillHeight: true
            widest: sheet.widest
        }
    }
}
