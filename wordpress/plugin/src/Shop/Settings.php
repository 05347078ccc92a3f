<?php

declare(strict_types=1);

namespace StarHalma\Shop;

/**
 * What is stored with a product. Its place and options are kept while the game is off.
 */
final class Settings
{
    public const META_KEY = '_star_halma';

    public const BELOW_SUMMARY = 'summary';
    public const TAB = 'tab';

    public bool $isOn;
    public string $place;
    /** @var array<string, string> Those that differ from the preset, by name, as they were written. */
    public array $options;

    /** @param array<mixed> $values From the form or the database, so of any shape. */
    public function __construct(array $values)
    {
        $this->isOn = !empty($values['on']);
        $this->place = ($values['place'] ?? null) === self::TAB ? self::TAB : self::BELOW_SUMMARY;
        $this->options = array_filter((array) ($values['options'] ?? []), 'is_string');
    }

    public static function load(int $product): self
    {
        return new self((array) get_post_meta($product, self::META_KEY, true));
    }

    public function save(int $product): void
    {
        // Most of a shop's products never get the game, and need no row.
        if (!$this->isOn && $this->place === self::BELOW_SUMMARY && !$this->options) {
            delete_post_meta($product, self::META_KEY);
            return;
        }
        $values = ['on' => $this->isOn, 'place' => $this->place, 'options' => $this->options];
        update_post_meta($product, self::META_KEY, wp_slash($values));
    }
}
