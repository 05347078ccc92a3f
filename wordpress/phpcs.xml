<?xml version="1.0"?>
<ruleset name="Star Halma">
  <description>PSR-12, strict types, and a few of the mistakes that a sniff can see.</description>

  <file>plugin</file>
  <file>../tests/support/wordpress</file>
  <arg name="extensions" value="php"/>
  <arg value="s"/>

  <rule ref="PSR12"/>
  <rule ref="Generic.PHP.RequireStrictTypes"/>
  <rule ref="Generic.PHP.NoSilencedErrors"/>
  <rule ref="Generic.Arrays.DisallowLongArraySyntax"/>
  <rule ref="Generic.CodeAnalysis.AssignmentInCondition"/>
  <rule ref="Generic.CodeAnalysis.EmptyStatement"/>
  <rule ref="Generic.Metrics.CyclomaticComplexity"/>
  <rule ref="Squiz.PHP.Eval"/>
  <rule ref="Squiz.PHP.NonExecutableCode"/>

  <!-- WordPress reads the description from one line, and runs this file to start the plug-in. -->
  <rule ref="Generic.Files.LineLength">
    <exclude-pattern>plugin/star-halma.php</exclude-pattern>
  </rule>
  <rule ref="PSR1.Files.SideEffects">
    <exclude-pattern>plugin/star-halma.php</exclude-pattern>
    <exclude-pattern>tests/support/</exclude-pattern>
  </rule>

  <!-- The stand-in goes by WooCommerce's names. -->
  <rule ref="PSR1.Classes.ClassDeclaration.MissingNamespace">
    <exclude-pattern>tests/support/</exclude-pattern>
  </rule>
  <rule ref="PSR1.Methods.CamelCapsMethodName">
    <exclude-pattern>tests/support/</exclude-pattern>
  </rule>
  <rule ref="Squiz.Classes.ValidClassName">
    <exclude-pattern>tests/support/</exclude-pattern>
  </rule>
</ruleset>
