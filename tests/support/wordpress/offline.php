<?php

/**
 * A must-use plug-in that keeps the site from calling or mailing anybody, and lets a second user edit a post at once.
 */

declare(strict_types=1);

add_filter('pre_http_request', static fn() => new WP_Error('offline', 'The test site calls nobody.'));
remove_action('enqueue_block_editor_assets', 'wp_enqueue_editor_block_directory_assets');
add_filter('pre_wp_mail', '__return_true');
add_filter('wp_check_post_lock_window', static fn() => -1);

// Nor may its pages. Avatars, WordPress's patterns and the editor's tour have pictures from another site.
header("Content-Security-Policy: default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data:");
add_filter('pre_option_show_avatars', '__return_zero');
add_filter('get_avatar_url', static fn() => includes_url('images/blank.gif'));
add_action('after_setup_theme', static fn() => remove_theme_support('core-block-patterns'));
add_filter('get_user_metadata', static function ($value, $user, $key) {
    return $key === 'wp_persisted_preferences' ? [['core/edit-post' => ['welcomeGuide' => false]]] : $value;
}, 10, 3);
// Where a browser lacks an emoji, this would fetch its picture.
remove_action('wp_head', 'print_emoji_detection_script', 7);
add_action('admin_init', static fn() => remove_action('admin_print_scripts', 'print_emoji_detection_script'));
