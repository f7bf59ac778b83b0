import QtQuick
import QtQuick.Layouts
import Make24

TitledPage {
    title: qsTr("House rules")
    widest: Theme.wide ? Theme.dp(900) : Theme.column

    GridLayout {
        columns: Theme.wide ? 2 : 1
        columnSpacing: Theme.section
        rowSpacing: Theme.margin

        ColumnLayout {
            Layout.preferredWidth: 1
            Layout.alignment: Qt.AlignTop
            Layout.fillHeight: false
            spacing: Theme.gap

            Presets {
                rules: App.settings
                onChanged: changes => App.change(changes)
            }

            Caption {
                text: qsTr("The daily five always follow the classic rules.")
            }
        }

        Panel {
            Layout.preferredWidth: 1

            RulesEditor {
                rules: App.settings
                onChanged: changes => App.change(changes)
            }
        }
    }
}
