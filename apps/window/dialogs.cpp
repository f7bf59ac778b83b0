#include "window/dialogs.hpp"

namespace make24::window {
namespace {

GtkWindow* window_of(WebKitWebView* view) {
  return GTK_WINDOW(gtk_widget_get_toplevel(GTK_WIDGET(view)));
}

void on_failure(GObject* /*job*/, GError* error, WebKitWebView* view) {
  if (g_error_matches(error, WEBKIT_DOWNLOAD_ERROR, WEBKIT_DOWNLOAD_ERROR_CANCELLED_BY_USER) != 0) {
    return;
  }
  GtkWidget* dialog = gtk_message_dialog_new(window_of(view), GTK_DIALOG_MODAL, GTK_MESSAGE_ERROR,
                                             GTK_BUTTONS_CLOSE, "%s", error->message);
  gtk_window_set_title(GTK_WINDOW(dialog), "make24");
  g_signal_connect(dialog, "response", G_CALLBACK(gtk_widget_destroy), nullptr);
  gtk_widget_show(dialog);
}

void on_file_chosen(GtkFileChooser* chooser, int response, WebKitDownload* download) {
  g_autofree char* path =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_filename(chooser) : nullptr;
  if (path == nullptr) {
    webkit_download_cancel(download);
  } else {
    webkit_download_set_allow_overwrite(download, TRUE);  // The dialog has confirmed this.
    webkit_download_set_destination(download, path);
  }
  g_object_unref(download);
  g_object_unref(chooser);
}

/// The download waits until it has a destination, or is cancelled.
gboolean on_destination(WebKitDownload* download, char* name, WebKitWebView* view) {
  GtkFileChooserNative* dialog = gtk_file_chooser_native_new(
      name, window_of(view), GTK_FILE_CHOOSER_ACTION_SAVE, nullptr, nullptr);
  gtk_file_chooser_set_do_overwrite_confirmation(GTK_FILE_CHOOSER(dialog), TRUE);
  gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), name);
  g_signal_connect(dialog, "response", G_CALLBACK(on_file_chosen), g_object_ref(download));
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
  return TRUE;
}

void on_download(WebKitWebContext* /*context*/, WebKitDownload* download, WebKitWebView* view) {
  g_signal_connect(download, "decide-destination", G_CALLBACK(on_destination), view);
  g_signal_connect(download, "failed", G_CALLBACK(on_failure), view);
}

gboolean on_print(WebKitWebView* view, WebKitPrintOperation* printing, gpointer /*data*/) {
  g_signal_connect(printing, "failed", G_CALLBACK(on_failure), view);
  return FALSE;  // WebKit shows its own dialog.
}

}  // namespace

void add_dialogs(WebKitWebView* view) {
  g_signal_connect(webkit_web_view_get_context(view), "download-started", G_CALLBACK(on_download),
                   view);
  g_signal_connect(view, "print", G_CALLBACK(on_print), nullptr);
}

}  // namespace make24::window
