// make24-window: a frame round a web view. make24 starts it with a socket for its standard
// input. The window reads its address there, answers once it shows, and ends when that closes.

#include <glib-unix.h>
#include <unistd.h>
#include <webkit2/webkit2.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iostream>
#include <string>
#include <string_view>
#include <tuple>

#include "window/dialogs.hpp"

namespace {

constexpr int bad_usage = 2;
constexpr int system_failed = 3;
constexpr int most_reloads_after_a_crash = 3;
constexpr GdkRGBA paper{1.0, 0.957, 0.878, 1.0};
constexpr std::string_view icon =
#include "icon.inc"
    ;

struct Frame {
  std::string origin;
  GtkWindow* window = nullptr;
  WebKitWebView* view = nullptr;
  bool is_shown = false;
  int crashes = 0;
  bool awaits_answer = false;
};

/// Leaving the main loop would not do: the print dialog runs a loop of its own.
[[noreturn]] void quit(int status = 0) { std::_Exit(status); }

void show_icon(GtkWindow* window) {
  g_autoptr(GInputStream) stream =
      g_memory_input_stream_new_from_data(icon.data(), std::ssize(icon), nullptr);
  g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new_from_stream(stream, nullptr, nullptr);
  if (picture != nullptr) gtk_window_set_icon(window, picture);
}

void on_load_changed(WebKitWebView* /*view*/, WebKitLoadEvent event, Frame* frame) {
  if (event != WEBKIT_LOAD_FINISHED || frame->is_shown) return;
  frame->is_shown = true;
  std::ignore = write(STDIN_FILENO, "\n", 1);
  show_icon(frame->window);
}

gboolean on_load_failed(WebKitWebView* /*view*/, WebKitLoadEvent /*event*/, char* /*address*/,
                        GError* /*error*/, Frame* frame) {
  if (!frame->is_shown) quit(system_failed);
  return TRUE;
}

void on_crash(WebKitWebView* view, WebKitWebProcessTerminationReason /*reason*/, Frame* frame) {
  if (!frame->is_shown || ++frame->crashes > most_reloads_after_a_crash) {
    quit(system_failed);
  }
  frame->awaits_answer = false;
  webkit_web_view_reload(view);
}

void on_title(WebKitWebView* view, GParamSpec* /*property*/, Frame* frame) {
  const char* title = webkit_web_view_get_title(view);
  if (title != nullptr && *title != '\0') gtk_window_set_title(frame->window, title);
}

/// Nothing but the game is shown, not even a file that is dropped on it.
gboolean on_policy(WebKitWebView* /*view*/, WebKitPolicyDecision* decision,
                   WebKitPolicyDecisionType type, Frame* frame) {
  if (type != WEBKIT_POLICY_DECISION_TYPE_NAVIGATION_ACTION) return FALSE;
  const std::string_view address = webkit_uri_request_get_uri(
      webkit_navigation_action_get_request(webkit_navigation_policy_decision_get_navigation_action(
          WEBKIT_NAVIGATION_POLICY_DECISION(decision))));
  if (address.starts_with(frame->origin) || address.starts_with("blob:" + frame->origin) ||
      address.starts_with("about:")) {
    return FALSE;
  }
  webkit_policy_decision_ignore(decision);
  return TRUE;
}

/// Shows the browser's context menu only for editable or selected text.
gboolean on_menu(WebKitWebView* /*view*/, WebKitContextMenu* /*menu*/, GdkEvent* /*event*/,
                 WebKitHitTestResult* place, Frame* /*frame*/) {
  return !webkit_hit_test_result_context_is_editable(place) &&
         !webkit_hit_test_result_context_is_selection(place);
}

void run_in_page(WebKitWebView* view, const char* script) {
  webkit_web_view_evaluate_javascript(view, script, -1, nullptr, nullptr, nullptr, nullptr,
                                      nullptr);
}

/// The page decides whether to ask first: see web/src/host/frame.ts. If it is stuck, a second press
/// closes the window.
gboolean on_close(GtkWidget* /*window*/, GdkEvent* /*event*/, Frame* frame) {
  if (!frame->is_shown || frame->awaits_answer) quit();
  frame->awaits_answer = true;
  run_in_page(frame->view, "dispatchEvent(new Event('make24-close'))");
  return TRUE;
}

void on_page_message(WebKitUserContentManager* /*manager*/, WebKitJavascriptResult* result,
                     Frame* frame) {
  frame->awaits_answer = false;
  g_autofree char* text = jsc_value_to_string(webkit_javascript_result_get_js_value(result));
  if (std::string_view(text) == "quit") quit();
}

gboolean on_key(GtkWidget* widget, GdkEventKey* key, Frame* frame) {
  if (key->keyval == GDK_KEY_F11) {
    const auto state = gdk_window_get_state(gtk_widget_get_window(widget));
    const bool is_full = (state & GDK_WINDOW_STATE_FULLSCREEN) != 0;
    (is_full ? gtk_window_unfullscreen : gtk_window_fullscreen)(frame->window);
    return TRUE;
  }
  if ((key->state & GDK_CONTROL_MASK) == 0) return FALSE;
  const guint letter = gdk_keyval_to_lower(key->keyval);
  if (letter == GDK_KEY_q) return on_close(widget, nullptr, frame);
  if (letter == GDK_KEY_p) run_in_page(frame->view, "print()");
  return letter == GDK_KEY_p;
}

bool has_graphics_card() {
  return std::ranges::any_of(std::array{"/dev/dri", "/dev/nvidia0", "/dev/dxg"},
                             [](const char* device) { return access(device, F_OK) == 0; });
}

WebKitWebView* make_view(Frame& frame) {
  // Nothing needs to persist here: the host stores all data.
  g_autoptr(WebKitWebContext) context = webkit_web_context_new_ephemeral();
  webkit_website_data_manager_set_network_proxy_settings(
      webkit_web_context_get_website_data_manager(context), WEBKIT_NETWORK_PROXY_MODE_NO_PROXY,
      nullptr);

  g_autoptr(WebKitSettings) settings = webkit_settings_new();
  webkit_settings_set_javascript_can_access_clipboard(settings, TRUE);
  if (!has_graphics_card()) {
    // Emulated OpenGL is slower than plain painting, and takes more memory.
    webkit_settings_set_hardware_acceleration_policy(settings,
                                                     WEBKIT_HARDWARE_ACCELERATION_POLICY_NEVER);
  }

  auto* view = WEBKIT_WEB_VIEW(
      g_object_new(WEBKIT_TYPE_WEB_VIEW, "web-context", context, "settings", settings, nullptr));
  webkit_web_view_set_background_color(view, &paper);
  make24::window::add_dialogs(view);
  WebKitUserContentManager* messages = webkit_web_view_get_user_content_manager(view);
  g_signal_connect(messages, "script-message-received::frame", G_CALLBACK(on_page_message), &frame);
  webkit_user_content_manager_register_script_message_handler(messages, "frame");

  g_signal_connect(view, "load-changed", G_CALLBACK(on_load_changed), &frame);
  g_signal_connect(view, "load-failed", G_CALLBACK(on_load_failed), &frame);
  g_signal_connect(view, "web-process-terminated", G_CALLBACK(on_crash), &frame);
  g_signal_connect(view, "notify::title", G_CALLBACK(on_title), &frame);
  g_signal_connect(view, "decide-policy", G_CALLBACK(on_policy), &frame);
  g_signal_connect(view, "context-menu", G_CALLBACK(on_menu), &frame);
  return view;
}

/// On a small screen, a tenth is left for the title bar and the borders.
void choose_size(GtkWindow* window) {
  GdkMonitor* monitor = gdk_display_get_monitor_at_point(gdk_display_get_default(), 0, 0);
  GdkRectangle area{.x = 0, .y = 0, .width = 1280, .height = 800};
  if (monitor != nullptr) gdk_monitor_get_workarea(monitor, &area);
  gtk_window_set_default_size(window, std::min(1000, area.width * 9 / 10),
                              std::min(700, area.height * 9 / 10));
}

void show_window(Frame& frame) {
  frame.window = GTK_WINDOW(gtk_window_new(GTK_WINDOW_TOPLEVEL));
  gtk_window_set_title(frame.window, "make24");
  choose_size(frame.window);
  gtk_widget_set_size_request(GTK_WIDGET(frame.window), 360, 360);
  gtk_container_add(GTK_CONTAINER(frame.window), GTK_WIDGET(frame.view));
  g_signal_connect(frame.window, "delete-event", G_CALLBACK(on_close), &frame);
  g_signal_connect(frame.window, "key-press-event", G_CALLBACK(on_key), &frame);
  gtk_widget_show_all(GTK_WIDGET(frame.window));
  gtk_widget_grab_focus(GTK_WIDGET(frame.view));
}

gboolean on_host_gone(int /*socket*/, GIOCondition /*condition*/, gpointer /*data*/) { quit(); }

}  // namespace

int main() {
  std::string address;
  if (isatty(STDIN_FILENO) != 0 || !std::getline(std::cin, address) || !address.contains("/?")) {
    std::cerr << "This program is a part of make24. Run: make24 play\n";
    return bad_usage;
  }
  g_set_prgname("make24");
  if (gtk_init_check(nullptr, nullptr) == FALSE) return system_failed;

  Frame frame{.origin = address.substr(0, address.find('?'))};
  frame.view = make_view(frame);
  webkit_web_view_load_uri(frame.view, address.c_str());
  show_window(frame);
  g_unix_fd_add(STDIN_FILENO, G_IO_HUP, on_host_gone, nullptr);
  gtk_main();
}
