import QtQuick
import QtQuick.Layouts
import Make24

// A page with a way back, a title, and a column that scrolls.
Page {
    id: page

    property string title
    property alias widest: scroller.widest
    readonly property real room: scroller.height
    default property alias content: scroller.content

    Keys.onEscapePressed: backWanted()
    Keys.onPressed: event => {
        const pages = event.key === Qt.Key_PageDown ? 1 : event.key === Qt.Key_PageUp ? -1 : 0;
        scroller.scrollTo(scroller.contentY + pages * scroller.height * 0.8);
    }

    children: ColumnLayout {
        anchors.fill: parent
        spacing: 0

        RowLayout {
            Layout.margins: Theme.tight
            Layout.topMargin: Theme.gap

            Button {
                objectName: "back"
                text: qsTr("Back")
                symbol: "back"
                symbolOnly: true
                quiet: true
                onClicked: page.backWanted()
            }

            Label {
                Layout.fillWidth: true
                Layout.rightMargin: Theme.touch
                text: page.title
                size: Theme.large
                strong: true
                wrapMode: Text.NoWrap
                elide: Text.ElideRight
                horizontalAlignment: Text.AlignHCenter
                Accessible.role: Accessible.Heading
            }
        }

        Scroller {
            id: scroller

            Layout.fillWidth: true
            Layout.fillHeight: true
        }
    }
}
