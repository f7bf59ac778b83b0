import QtQuick
import Make24

Choice {
    objectName: "operators"
    title: qsTr("Signs")
    values: ["+-", "+-*", "+-*/"]
    labels: ["+ −", "+ − ×", "+ − × ÷"]
}
