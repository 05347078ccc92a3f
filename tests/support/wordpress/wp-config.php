<?php

/**
 * The throwaway site's configuration. Its address is in its environment, and its database is beside its folder.
 */

declare(strict_types=1);

define('DB_NAME', 'wordpress');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_HOST', 'localhost:' . dirname(__DIR__) . '/db.sock');
define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', getenv('SITE_URL'));
define('WP_SITEURL', WP_HOME);
define('FS_METHOD', 'direct');
define('WP_HTTP_BLOCK_EXTERNAL', true);
define('DISABLE_WP_CRON', true);
define('WP_DEBUG', true);
define('WP_DEBUG_DISPLAY', false);
define('WP_DEBUG_LOG', dirname(__DIR__) . '/php.log');

if (getenv('IS_NETWORK')) {
    define('MULTISITE', true);
    define('SUBDOMAIN_INSTALL', false);
    define('DOMAIN_CURRENT_SITE', 'shop.test');
    define('PATH_CURRENT_SITE', '/');
}
if (PHP_SAPI === 'cli') {
    $_SERVER['HTTP_HOST'] = 'shop.test';
}

$table_prefix = 'wp_';
require ABSPATH . 'wp-settings.php';
