<?php

/**
 * Removes all that the plug-in has stored. Blocks and shortcodes are part of the owner's texts, and stay.
 */

declare(strict_types=1);

namespace StarHalma;

defined('WP_UNINSTALL_PLUGIN') || exit;

require_once __DIR__ . '/src/Shop/Settings.php';
require_once __DIR__ . '/src/Welcome.php';

// A network's sites share their users.
delete_metadata('user', 0, Welcome::DISMISSED, '', true);

if (is_multisite()) {
    foreach (get_sites(['fields' => 'ids', 'number' => 0]) as $site) {
        switch_to_blog($site);
        delete_post_meta_by_key(Shop\Settings::META_KEY);
        restore_current_blog();
    }
} else {
    delete_post_meta_by_key(Shop\Settings::META_KEY);
}
