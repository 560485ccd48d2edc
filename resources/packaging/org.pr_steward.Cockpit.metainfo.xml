<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.pr_steward.Cockpit</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>PR Steward</name>
  <summary>Check review comments, and merge with an audit log</summary>
  <summary xml:lang="ja">レビューコメントを検証し、監査ログを読んでマージする</summary>
  <description>
    <p>
      PR Steward gathers every comment on a pull request, has a coding agent check which are real, makes one small fix,
      proves it, pushes it and keeps an audit log. Corrections that people keep repeating become a short list of team rules.
    </p>
  </description>
  <launchable type="desktop-id">org.pr_steward.Cockpit.desktop</launchable>
  <provides>
    <binary>steward</binary>
    <binary>steward-cockpit</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
