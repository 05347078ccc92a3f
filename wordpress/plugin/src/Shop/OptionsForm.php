<?php

declare(strict_types=1);

namespace StarHalma\Shop;

use StarHalma\Field;
use StarHalma\Fields;
use StarHalma\Html;

/**
 * The game's options as folded groups of form controls: what the block's sidebar is for a page.
 */
final class OptionsForm
{
    /**
     * @param string $prefix What the controls' names start with.
     * @param array<string, string> $values Those that differ from the preset.
     */
    public static function render(string $prefix, array $values): string
    {
        $fields = Fields::all();
        $html = '';
        foreach (Fields::groups() as $group) {
            $inner = Html::text('summary', $group['title']);
            if ($group['id'] === 'shop') {
                $help = __('On a product’s page, what you leave empty comes from the product.', 'star-halma');
                $inner .= Html::text('p', $help, ['class' => 'description']);
            }
            foreach (array_column($group['fields'], 'name') as $name) {
                $inner .= self::row($fields[$name], "{$prefix}[$name]", $values[$name] ?? $fields[$name]->preset);
            }
            $html .= Html::tag('details', [], $inner);
        }
        return $html;
    }

    private static function row(Field $field, string $name, string $value): string
    {
        $id = "star-halma-option-$field->name";
        $label = Html::text('label', $field->label, ['for' => $id]);
        $control = self::control($field, ['id' => $id, 'name' => $name], $value);
        return Html::tag('p', ['class' => 'star-halma-' . $field->control['kind']], $label . $control);
    }

    /** @param array<string, string> $attributes */
    private static function control(Field $field, array $attributes, string $value): string
    {
        if ($field->is('list')) {
            $choices = '';
            foreach ($field->control['choices'] as ['value' => $choice, 'name' => $label]) {
                $choices .= Html::text('option', $label, ['value' => $choice, 'selected' => $choice === $value]);
            }
            return Html::tag('select', $attributes, $choices);
        }
        // No `min` or `type="url"`: in a folded group, the browser's check would stop the product's save unseen.
        return Html::tag('input', $attributes + [
            'type' => $field->is('colour') ? 'color' : 'text',
            'inputmode' => $field->is('number') ? 'numeric' : false,
            'placeholder' => $field->control['example'] ?? false,
            'value' => $value,
        ]);
    }
}
