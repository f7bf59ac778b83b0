import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Make24

// A centred column that scrolls, and keeps the keyboard's focus in sight.
Flickable {
    id: scroller

    property real widest: Theme.column
    readonly property Item focused: Window.activeFocusItem
    default property alias content: column.data

    function scrollTo(y: real): void {
        contentY = Math.max(0, Math.min(y, contentHeight - height));
    }

    function holds(item: Item): bool {
        return item !== null && (item === column || holds(item.parent));
    }

    implicitHeight: contentHeight
    contentHeight: column.implicitHeight + Theme.tight + Theme.margin
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    interactive: contentHeight > height + 1
    onFocusedChanged: {
        if (!holds(focused))
            return;
        const top = focused.mapToItem(contentItem, 0, 0).y;
        scrollTo(Math.min(top - Theme.section, Math.max(contentY, top + focused.height + Theme.section - height)));
    }

    T.ScrollBar.vertical: ScrollBar {}

    ColumnLayout {
        id: column

        x: Math.round((scroller.width - width) / 2)
        y: Theme.tight
        width: Math.min(scroller.width - 2 * Theme.margin, scroller.widest)
        spacing: Theme.margin
    }
}
