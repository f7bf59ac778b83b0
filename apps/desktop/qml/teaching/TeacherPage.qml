import QtQuick
import QtQuick.Layouts
import Make24

TitledPage {
    id: page

    property string tab: "worksheet"

    title: qsTr("For teachers")
    widest: Theme.wide ? Theme.dp(960) : Theme.column

    Choice {
        objectName: "tab"
        Layout.alignment: Qt.AlignHCenter
        Layout.maximumWidth: Theme.dp(400)
        values: ["worksheet", "marks"]
        labels: [qsTr("Worksheet"), qsTr("Mark a class")]
        current: page.tab
        onPicked: value => page.tab = value
    }

    WorksheetTab {
        visible: page.tab === "worksheet"
        room: page.room - Theme.touch - 2 * Theme.section
    }

    MarksTab {
        visible: page.tab === "marks"
        room: page.room - Theme.touch - 2 * Theme.section
    }
}
