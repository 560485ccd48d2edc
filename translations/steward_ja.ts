<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Steward</name>
    <message>
        <source>The agent program “%1” was not found.</source>
        <translation>エージェントのプログラム「%1」が見つかりません。</translation>
    </message>
    <message>
        <source>Install it with “npm install -g %1” and log in, or set %2 to its path.</source>
        <translation>「npm install -g %1」でインストールしてログインするか、%2 にパスを設定してください。</translation>
    </message>
    <message>
        <source>“%1” is not an agent.</source>
        <translation>「%1」はエージェントではありません。</translation>
    </message>
    <message>
        <source>Use claude, codex or command:PATH.</source>
        <translation>claude、codex、command:PATH のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>The agent %1 is not an executable file.</source>
        <translation>エージェント %1 は実行可能ファイルではありません。</translation>
    </message>
    <message>
        <source>Check the path and “chmod +x” it, then run again.</source>
        <translation>パスを確認し、「chmod +x」で実行権限を付けてから再実行してください。</translation>
    </message>
    <message>
        <source>Claude Code is not logged in, or its login has expired.</source>
        <translation>Claude Code にログインしていないか、ログインの期限が切れています。</translation>
    </message>
    <message>
        <source>Run “claude auth login” or set ANTHROPIC_API_KEY, then run again.</source>
        <translation>「claude auth login」を実行するか ANTHROPIC_API_KEY を設定してから、再実行してください。</translation>
    </message>
    <message>
        <source>Claude&apos;s usage limit resets at %1.</source>
        <translation>Claude の利用上限は %1 にリセットされます。</translation>
    </message>
    <message>
        <source>Claude Code failed: %1.</source>
        <translation>Claude Code が失敗しました: %1。</translation>
    </message>
    <message>
        <source>Check it with “steward doctor”, then run again.</source>
        <translation>「steward doctor」で確認してから再実行してください。</translation>
    </message>
    <message>
        <source>Codex is not logged in, or its login has expired.</source>
        <translation>Codex にログインしていないか、ログインの期限が切れています。</translation>
    </message>
    <message>
        <source>Run “codex login” or set OPENAI_API_KEY, then run again.</source>
        <translation>「codex login」を実行するか OPENAI_API_KEY を設定してから、再実行してください。</translation>
    </message>
    <message>
        <source>Codex&apos;s usage limit resets at %1.</source>
        <translation>Codex の利用上限は %1 にリセットされます。</translation>
    </message>
    <message>
        <source>Codex failed: %1.</source>
        <translation>Codex が失敗しました: %1。</translation>
    </message>
    <message>
        <source>The agent %1 failed: %2.</source>
        <translation>エージェント %1 が失敗しました: %2。</translation>
    </message>
    <message>
        <source>Mend that, then run again.</source>
        <translation>問題を解消してから再実行してください。</translation>
    </message>
    <message>
        <source>Intake</source>
        <translation>収集</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>指摘</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>計画</translation>
    </message>
    <message>
        <source>Verification</source>
        <translation>検証</translation>
    </message>
    <message>
        <source>What was not checked</source>
        <translation>未確認の項目</translation>
    </message>
    <message>
        <source>Nothing was left unchecked.</source>
        <translation>未確認の項目はありません。</translation>
    </message>
    <message>
        <source>Asks</source>
        <translation>確認事項</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>反映</translation>
    </message>
    <message>
        <source>Time and cost</source>
        <translation>時間と費用</translation>
    </message>
    <message>
        <source>not found there</source>
        <translation>該当箇所なし</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>価値</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>not reviewed yet</source>
        <translation>未レビュー</translation>
    </message>
    <message>
        <source>Blockers</source>
        <translation>ブロッカー</translation>
    </message>
    <message>
        <source>Remaining risk</source>
        <translation>残るリスク</translation>
    </message>
    <message>
        <source>none found</source>
        <translation>検出なし</translation>
    </message>
    <message>
        <source>Reviewed head</source>
        <translation>レビュー時のヘッド</translation>
    </message>
    <message>
        <source>Final head</source>
        <translation>最終ヘッド</translation>
    </message>
    <message>
        <source>%1 from %2 was dismissed: %3</source>
        <translation>%2 からの %1 は対象外としました: %3</translation>
    </message>
    <message>
        <source>%1 by a person</source>
        <translation>%1（人が判定）</translation>
    </message>
    <message>
        <source>Raised by %1 (%2).</source>
        <translation>提起者: %1（%2）。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2 で%1</translation>
    </message>
    <message>
        <source>The fix broke the first probe, so it was rewritten.</source>
        <translation>修正で最初のプローブが動かなくなったため、書き直しました。</translation>
    </message>
    <message>
        <source>Resolved at %1: %2</source>
        <translation>%1 で解決: %2</translation>
    </message>
    <message>
        <source>Root cause</source>
        <translation>根本原因</translation>
    </message>
    <message>
        <source>Left out %1: %2</source>
        <translation>%1 を除外: %2</translation>
    </message>
    <message>
        <source>Turned down: %1</source>
        <translation>見送った案: %1</translation>
    </message>
    <message>
        <source>Taken back:</source>
        <translation>取り消した修正:</translation>
    </message>
    <message>
        <source>%1 of %2 lines, in %3 of %4 files.</source>
        <translation>%2 行中 %1 行、%4 ファイル中 %3 ファイル。</translation>
    </message>
    <message>
        <source>Will not add: %1</source>
        <translation>追加しないもの: %1</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>予算</translation>
    </message>
    <message>
        <source>%1: **%2** on %3 in %4</source>
        <translation>%1: %3 で **%2**（%4）</translation>
    </message>
    <message>
        <source>Hosted check %1: %2.</source>
        <translation>CIチェック %1: %2。</translation>
    </message>
    <message>
        <source>Another round was needed: %1</source>
        <translation>追加のラウンドが必要でした: %1</translation>
    </message>
    <message>
        <source>withdrawn</source>
        <translation>取り下げ済み</translation>
    </message>
    <message>
        <source>open</source>
        <translation>未回答</translation>
    </message>
    <message>
        <source>You sent the run back: %1</source>
        <translation>実行を差し戻しました: %1</translation>
    </message>
    <message>
        <source>Merged the base in %1: %2</source>
        <translation>%1 でベースをマージしました: %2</translation>
    </message>
    <message>
        <source>Pushed %1 to %2.</source>
        <translation>%1 を %2 にプッシュしました。</translation>
    </message>
    <message>
        <source>A push of %1 was started and not confirmed.</source>
        <translation>%1 のプッシュを開始しましたが、完了は確認できていません。</translation>
    </message>
    <message>
        <source>%1 has not been pushed.</source>
        <translation>%1 はプッシュされていません。</translation>
    </message>
    <message>
        <source>Nothing was pushed.</source>
        <translation>何もプッシュしていません。</translation>
    </message>
    <message>
        <source>%1 all name %2.</source>
        <translation>%1 はすべて %2 を指しています。</translation>
    </message>
    <message>
        <source>The label %1 is on.</source>
        <translation>ラベル %1 が付いています。</translation>
    </message>
    <message numerus="yes">
        <source>Run %1 on %2: %3, with %n turn(s) of %4.</source>
        <translation>
            <numerusform>%2 の実行 %1: %3、%n ターン（%4）。</numerusform>
        </translation>
    </message>
    <message>
        <source>no agent</source>
        <translation>エージェントなし</translation>
    </message>
    <message>
        <source>Checks unreadable</source>
        <translation>チェック取得不可</translation>
    </message>
    <message>
        <source>No CI</source>
        <translation>CIなし</translation>
    </message>
    <message numerus="yes">
        <source>%n check(s) passed</source>
        <translation>
            <numerusform>チェック %n 件成功</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n check(s) skipped</source>
        <translation>
            <numerusform>チェック %n 件スキップ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n check(s) pending</source>
        <translation>
            <numerusform>チェック %n 件待機中</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n check(s) failing</source>
        <translation>
            <numerusform>チェック %n 件失敗</numerusform>
        </translation>
    </message>
    <message>
        <source>Still a draft</source>
        <translation>ドラフトのまま</translation>
    </message>
    <message>
        <source>Behind the base</source>
        <translation>ベースより遅れあり</translation>
    </message>
    <message>
        <source>Blocked by branch rules</source>
        <translation>ブランチルールでブロック</translation>
    </message>
    <message>
        <source>You may not merge here</source>
        <translation>マージ権限なし</translation>
    </message>
    <message>
        <source>GitHub can merge it</source>
        <translation>GitHub でマージ可能</translation>
    </message>
    <message>
        <source>GitHub is still working out mergeability</source>
        <translation>GitHub がマージ可否を確認中</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n verify command(s)</source>
        <translation>
            <numerusform>検証コマンド %1/%n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>No verify command</source>
        <translation>検証コマンドなし</translation>
    </message>
    <message>
        <source>Audited head is the current head</source>
        <translation>現在のヘッドは監査済み</translation>
    </message>
    <message numerus="yes">
        <source>%n new comment(s), not triaged</source>
        <translation>
            <numerusform>未選別の新着コメント %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Label set</source>
        <translation>ラベル付与済み</translation>
    </message>
    <message>
        <source>Label removed</source>
        <translation>ラベル解除済み</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>準備</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>レビュー</translation>
    </message>
    <message>
        <source>Triage</source>
        <translation>選別</translation>
    </message>
    <message>
        <source>Implement</source>
        <translation>実装</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>検証</translation>
    </message>
    <message>
        <source>Deliver</source>
        <translation>反映</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>採用</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>棄却</translation>
    </message>
    <message>
        <source>tolerated</source>
        <translation>許容</translation>
    </message>
    <message>
        <source>deferred</source>
        <translation>先送り</translation>
    </message>
    <message>
        <source>superseded</source>
        <translation>解消済み</translation>
    </message>
    <message>
        <source>proven fixed</source>
        <translation>修正実証済み</translation>
    </message>
    <message>
        <source>reproduced</source>
        <translation>再現あり</translation>
    </message>
    <message>
        <source>did not reproduce</source>
        <translation>再現なし</translation>
    </message>
    <message>
        <source>quoted</source>
        <translation>引用確認済み</translation>
    </message>
    <message>
        <source>unverified</source>
        <translation>未検証</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>未実行</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>pending</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>revert</source>
        <translation>巻き戻し</translation>
    </message>
    <message>
        <source>reuse</source>
        <translation>再利用</translation>
    </message>
    <message>
        <source>add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Close the pull request: %1</source>
        <translation>プルリクエストをクローズ: %1</translation>
    </message>
    <message>
        <source>End the run: %1</source>
        <translation>実行を終了: %1</translation>
    </message>
    <message>
        <source>a scripted agent</source>
        <translation>スクリプト応答のエージェント</translation>
    </message>
    <message>
        <source>Dry run finished: nothing was pushed</source>
        <translation>ドライラン完了: プッシュなし</translation>
    </message>
    <message>
        <source>Nothing blocks this merge</source>
        <translation>マージを妨げるものはありません</translation>
    </message>
    <message>
        <source>Running: %1</source>
        <translation>実行中: %1</translation>
    </message>
    <message>
        <source>Waiting for your answer</source>
        <translation>回答待ち</translation>
    </message>
    <message>
        <source>Waiting for hosted checks</source>
        <translation>CIチェック待ち</translation>
    </message>
    <message>
        <source>Waiting for a limit to reset</source>
        <translation>上限のリセット待ち</translation>
    </message>
    <message>
        <source>Waiting for GitHub</source>
        <translation>GitHub の応答待ち</translation>
    </message>
    <message>
        <source>Blocked at %1</source>
        <translation>「%1」でブロック</translation>
    </message>
    <message>
        <source>Stopped at %1</source>
        <translation>「%1」で停止</translation>
    </message>
    <message>
        <source>Cancelled at %1</source>
        <translation>「%1」でキャンセル</translation>
    </message>
    <message>
        <source>Changed since its audit</source>
        <translation>監査後に変更あり</translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s) fixed with +%1 −%2 lines.</source>
        <translation>
            <numerusform>指摘 %n 件を修正しました（+%1 −%2 行）。</numerusform>
        </translation>
    </message>
    <message>
        <source>No change was needed.</source>
        <translation>変更は不要でした。</translation>
    </message>
    <message numerus="yes">
        <source>%n not fixed.</source>
        <translation>
            <numerusform>%n 件は未修正です。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%2 %1 件。</translation>
    </message>
    <message>
        <source>A conflict with the base was merged.</source>
        <translation>ベースとの競合を解消してマージしました。</translation>
    </message>
    <message numerus="yes">
        <source>%1 became %n finding(s)</source>
        <translation>
            <numerusform>%1 件を指摘 %n 件に整理</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 raised no problem</source>
        <translation>%1 件は問題なし</translation>
    </message>
    <message>
        <source>%1 not triaged yet</source>
        <translation>%1 件は未選別</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) read, none missing</source>
        <translation>
            <numerusform>論点 %n 件を取得、漏れなし</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) read, but some are missing</source>
        <translation>
            <numerusform>論点 %n 件を取得、一部漏れあり</numerusform>
        </translation>
    </message>
    <message>
        <source>own review</source>
        <translation>独自レビュー</translation>
    </message>
    <message>
        <source>Problem present</source>
        <translation>問題あり</translation>
    </message>
    <message>
        <source>Problem absent</source>
        <translation>問題なし</translation>
    </message>
    <message>
        <source>Probe broken (exit %1)</source>
        <translation>プローブ異常（終了コード %1）</translation>
    </message>
    <message>
        <source>“%1” fails here and on the base, and was waived.</source>
        <translation>「%1」はここでもベースでも失敗するため、免除しました。</translation>
    </message>
    <message>
        <source>“%1” is flaky: it passed only on the second try.</source>
        <translation>「%1」は不安定です。2 回目でのみ成功しました。</translation>
    </message>
    <message>
        <source>No model judged this: the agent&apos;s answers were scripted.</source>
        <translation>モデルによる判定ではありません。エージェントの応答はスクリプトによるものです。</translation>
    </message>
    <message>
        <source>Verification has not been completed.</source>
        <translation>検証が完了していません。</translation>
    </message>
    <message>
        <source>No verify command ran: none is named for this change.</source>
        <translation>この変更に対する検証コマンドの指定がないため、実行していません。</translation>
    </message>
    <message>
        <source>%1 posted a notice in place of a review.</source>
        <translation>%1 はレビューの代わりに通知を投稿しました。</translation>
    </message>
    <message>
        <source>Judged without evidence that the app could check: %1.</source>
        <translation>アプリで確認できる根拠なしに判定しました: %1。</translation>
    </message>
    <message>
        <source>No probe shows the fix of %1; it was judged by reading.</source>
        <translation>%1 の修正を示すプローブはなく、コードを読んで判定しました。</translation>
    </message>
    <message>
        <source>Hosted checks are not awaited in a dry run.</source>
        <translation>ドライランではCIチェックを待ちません。</translation>
    </message>
    <message>
        <source>No CI: no hosted check reported on this head.</source>
        <translation>CIなし: このヘッドにはCIチェックの報告がありません。</translation>
    </message>
    <message>
        <source>Intake is incomplete.</source>
        <translation>収集が完了していません。</translation>
    </message>
    <message>
        <source>Not every comment has been triaged.</source>
        <translation>未選別のコメントがあります。</translation>
    </message>
    <message>
        <source>%1 has not been verified.</source>
        <translation>%1 は未検証です。</translation>
    </message>
    <message>
        <source>%1 has had no blocker review.</source>
        <translation>%1 はブロッカーのレビューを受けていません。</translation>
    </message>
    <message>
        <source>%1 is not resolved.</source>
        <translation>%1 は未解決です。</translation>
    </message>
    <message>
        <source>%1 needs a person&apos;s ruling.</source>
        <translation>%1 には人の判定が必要です。</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
    <message>
        <source>expected a text; put it in quotes if it holds “: ” or brackets</source>
        <translation>文字列が必要です。「: 」や括弧を含む場合は引用符で囲んでください</translation>
    </message>
    <message>
        <source>expected true or false</source>
        <translation>true または false が必要です</translation>
    </message>
    <message>
        <source>expected a number above 0 and up to 1000000, without a unit</source>
        <translation>0 より大きく 1000000 以下の数値（単位なし）が必要です</translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation>整数が必要です</translation>
    </message>
    <message>
        <source>a list may hold %1 entries</source>
        <translation>リストの項目は %1 件までです</translation>
    </message>
    <message>
        <source>expected lines like “key: value”</source>
        <translation>「key: value」形式の行が必要です</translation>
    </message>
    <message>
        <source>“%1” is not a key here; the keys are %2</source>
        <translation>「%1」はここでは使えないキーです。使えるキーは %2 です</translation>
    </message>
    <message>
        <source>“%1” is set twice</source>
        <translation>「%1」が重複しています</translation>
    </message>
    <message>
        <source>an entry is a command, {run, paths} or {hosted}</source>
        <translation>項目にはコマンド、{run, paths}、{hosted} のいずれかを指定します</translation>
    </message>
    <message>
        <source>it is larger than %1 kB</source>
        <translation>サイズが %1 kB を超えています</translation>
    </message>
    <message>
        <source>it is not saved as UTF-8</source>
        <translation>UTF-8 で保存されていません</translation>
    </message>
    <message>
        <source>its settings must stand at the very top, between two lines of ---</source>
        <translation>設定はファイルの先頭に、2 つの --- の行で挟んで書く必要があります</translation>
    </message>
    <message>
        <source>the settings have no closing line of ---</source>
        <translation>設定を閉じる --- の行がありません</translation>
    </message>
    <message>
        <source>The contract %1 can&apos;t be used: %2.</source>
        <translation>コントラクト %1 を使用できません: %2。</translation>
    </message>
    <message>
        <source>Correct it, then run again.</source>
        <translation>修正してから再実行してください。</translation>
    </message>
    <message>
        <source>The verdict says that there is no such problem, but its probe reproduces it at %1.</source>
        <translation>判定は「問題なし」ですが、プローブでは %1 で再現します。</translation>
    </message>
    <message>
        <source>The verdict says that the problem is real, but its probe finds none at %1.</source>
        <translation>判定は「問題あり」ですが、プローブでは %1 で再現しません。</translation>
    </message>
    <message>
        <source>The text it quotes is not in %1 at %2.</source>
        <translation>引用されたテキストは %2 時点の %1 にありません。</translation>
    </message>
    <message>
        <source>Its probe is broken: it ended with %1, not 10 or 0. %2</source>
        <translation>プローブが異常です。終了コードが 10 でも 0 でもなく %1 でした。%2</translation>
    </message>
    <message>
        <source>The agent wants to put off a %1 finding.</source>
        <translation>エージェントが %1 の指摘を先送りしようとしています。</translation>
    </message>
    <message>
        <source>The agent wants to drop a %1 finding without evidence that the app could check.</source>
        <translation>エージェントが、アプリで確認できる根拠なしに %1 の指摘を退けようとしています。</translation>
    </message>
    <message>
        <source>%1 is a link that leaves the repository.</source>
        <translation>%1 はリポジトリの外を指すリンクです。</translation>
    </message>
    <message>
        <source>%1 is a binary file or a build product.</source>
        <translation>%1 はバイナリファイルまたはビルド生成物です。</translation>
    </message>
    <message>
        <source>%1:%2 holds what looks like a secret (%3).</source>
        <translation>%1:%2 にシークレットらしき値（%3）があります。</translation>
    </message>
    <message>
        <source>%1 names a path in this user&apos;s home folder.</source>
        <translation>%1 にこのユーザーのホームフォルダー内のパスが含まれています。</translation>
    </message>
    <message>
        <source>The encoding of %1 was changed.</source>
        <translation>%1 のエンコーディングが変更されました。</translation>
    </message>
    <message>
        <source>The line endings of %1 were changed or mixed.</source>
        <translation>%1 の改行コードが変更されたか、混在しています。</translation>
    </message>
    <message>
        <source>%1 is outside the plan&apos;s files.</source>
        <translation>%1 は計画の対象外のファイルです。</translation>
    </message>
    <message>
        <source>%1 gains the unplanned dependency %2.</source>
        <translation>%1 に計画外の依存関係 %2 が追加されています。</translation>
    </message>
    <message numerus="yes">
        <source>The fix adds %n line(s), and the budget is %1.</source>
        <translation>
            <numerusform>修正で %n 行追加されますが、予算は %1 行です。</numerusform>
        </translation>
    </message>
    <message>
        <source>The run was interrupted.</source>
        <translation>実行が中断されました。</translation>
    </message>
    <message>
        <source>Run it again to carry on where it stopped.</source>
        <translation>再実行すると、中断したところから再開します。</translation>
    </message>
    <message>
        <source>A token is never sent to %1 without HTTPS.</source>
        <translation>HTTPS なしで %1 にトークンを送信することはありません。</translation>
    </message>
    <message>
        <source>Use an https:// link.</source>
        <translation>https:// のリンクを使用してください。</translation>
    </message>
    <message>
        <source>“%1” does not name a pull request.</source>
        <translation>「%1」はプルリクエストを指していません。</translation>
    </message>
    <message>
        <source>Use its link, such as https://github.com/OWNER/REPO/pull/7, or OWNER/REPO#7.</source>
        <translation>https://github.com/OWNER/REPO/pull/7 のようなリンクか、OWNER/REPO#7 を指定してください。</translation>
    </message>
    <message>
        <source>“%1” does not name a GitHub repository.</source>
        <translation>「%1」は GitHub リポジトリを指していません。</translation>
    </message>
    <message>
        <source>Use its link, or OWNER/REPO.</source>
        <translation>リンクか OWNER/REPO を指定してください。</translation>
    </message>
    <message>
        <source>Another run is working on %1.</source>
        <translation>別の実行が %1 を処理中です。</translation>
    </message>
    <message>
        <source>Wait for it, or stop it first.</source>
        <translation>終了を待つか、先に停止してください。</translation>
    </message>
    <message>
        <source>The text is longer than %1 characters.</source>
        <translation>テキストが %1 文字を超えています。</translation>
    </message>
    <message>
        <source>Shorten it.</source>
        <translation>短くしてください。</translation>
    </message>
    <message>
        <source>Run %1 has been followed by run %2.</source>
        <translation>実行 %1 の後に実行 %2 が開始されています。</translation>
    </message>
    <message>
        <source>Use that one.</source>
        <translation>そちらを使用してください。</translation>
    </message>
    <message>
        <source>Run %1 has no current judgement to go back on.</source>
        <translation>実行 %1 には見直せる有効な判定がありません。</translation>
    </message>
    <message>
        <source>Run it first.</source>
        <translation>先に実行してください。</translation>
    </message>
    <message>
        <source>There is no Ask “%1”.</source>
        <translation>確認事項「%1」はありません。</translation>
    </message>
    <message>
        <source>The open one is %1.</source>
        <translation>未回答の確認事項は %1 です。</translation>
    </message>
    <message>
        <source>“steward asks” shows the open ones.</source>
        <translation>未回答のものは「steward asks」で確認できます。</translation>
    </message>
    <message>
        <source>Ask %1 has been withdrawn.</source>
        <translation>確認事項 %1 は取り下げられました。</translation>
    </message>
    <message>
        <source>Ask %1 has been answered already.</source>
        <translation>確認事項 %1 は回答済みです。</translation>
    </message>
    <message>
        <source>That is not an answer that Ask %1 takes.</source>
        <translation>確認事項 %1 にその回答は使えません。</translation>
    </message>
    <message>
        <source>Choose a number from 1 to %1.</source>
        <translation>1 から %1 の番号を選んでください。</translation>
    </message>
    <message>
        <source>Run %1 has no finding “%2”.</source>
        <translation>実行 %1 に指摘「%2」はありません。</translation>
    </message>
    <message>
        <source>“steward show %1” lists them.</source>
        <translation>「steward show %1」で一覧を確認できます。</translation>
    </message>
    <message>
        <source>The fix for %1 is already pushed.</source>
        <translation>%1 の修正はプッシュ済みです。</translation>
    </message>
    <message>
        <source>To have it undone, send the run back with a note.</source>
        <translation>取り消すには、メモを添えて実行を差し戻してください。</translation>
    </message>
    <message>
        <source>Overruled by a person.</source>
        <translation>人が判定を変更しました。</translation>
    </message>
    <message>
        <source>You ruled %1 %2.</source>
        <translation>%1 を「%2」と判定しました。</translation>
    </message>
    <message>
        <source>The note is empty.</source>
        <translation>メモが空です。</translation>
    </message>
    <message>
        <source>Say what should be looked at again.</source>
        <translation>見直してほしい点を書いてください。</translation>
    </message>
    <message>
        <source>Run %1 has already ended.</source>
        <translation>実行 %1 はすでに終了しています。</translation>
    </message>
    <message>
        <source>“steward list” shows the runs.</source>
        <translation>「steward list」で実行の一覧を確認できます。</translation>
    </message>
    <message>
        <source>Git 2.31 or later was not found.</source>
        <translation>Git 2.31 以降が見つかりません。</translation>
    </message>
    <message>
        <source>Install it with “sudo apt install git”.</source>
        <translation>「sudo apt install git」でインストールしてください。</translation>
    </message>
    <message>
        <source>%1 does not say whose token this is.</source>
        <translation>%1 からトークンの所有者を取得できません。</translation>
    </message>
    <message>
        <source>Run “gh auth login”, or set a new token, then try again.</source>
        <translation>「gh auth login」を実行するか新しいトークンを設定してから、再試行してください。</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Claude Code&apos;s own sandbox needs socat.</source>
        <translation>Claude Code 自体のサンドボックスには socat が必要です。</translation>
    </message>
    <message>
        <source>Install it with “sudo apt install socat”.</source>
        <translation>「sudo apt install socat」でインストールしてください。</translation>
    </message>
    <message>
        <source>The branch has changed since this audit; its head is now %1.</source>
        <translation>この監査の後にブランチが変更されました。現在のヘッドは %1 です。</translation>
    </message>
    <message>
        <source>Run it again.</source>
        <translation>再実行してください。</translation>
    </message>
    <message>
        <source>The token can&apos;t read the checks on %1.</source>
        <translation>このトークンでは %1 のチェックを読み取れません。</translation>
    </message>
    <message>
        <source>Run %1 has made no fix.</source>
        <translation>実行 %1 は修正を行っていません。</translation>
    </message>
    <message>
        <source>“steward audit %1” says why.</source>
        <translation>理由は「steward audit %1」で確認できます。</translation>
    </message>
    <message>
        <source>Git failed: %1</source>
        <translation>Git が失敗しました: %1</translation>
    </message>
    <message>
        <source>%1 is not in a clone of a GitHub repository.</source>
        <translation>%1 は GitHub リポジトリのクローン内にありません。</translation>
    </message>
    <message>
        <source>Use the pull request&apos;s link, or OWNER/REPO#7.</source>
        <translation>プルリクエストのリンクか OWNER/REPO#7 を指定してください。</translation>
    </message>
    <message>
        <source>No pull request or branch is named.</source>
        <translation>プルリクエストもブランチも指定されていません。</translation>
    </message>
    <message>
        <source>Give its link, or --repo PATH --branch NAME for a local branch.</source>
        <translation>リンクを指定してください。ローカルブランチの場合は --repo PATH --branch NAME を指定します。</translation>
    </message>
    <message>
        <source>%1 was not merged: the pull request has changed since it was shown.</source>
        <translation>表示後にプルリクエストが変更されたため、%1 はマージしていません。</translation>
    </message>
    <message>
        <source>Look at it again.</source>
        <translation>もう一度確認してください。</translation>
    </message>
    <message>
        <source>You asked to merge %1.</source>
        <translation>%1 のマージを指示しました。</translation>
    </message>
    <message>
        <source>The branch is no longer at its audited head.</source>
        <translation>ブランチのヘッドが監査時から変わっています。</translation>
    </message>
    <message>
        <source>You asked to open %1 as a pull request.</source>
        <translation>%1 のプルリクエスト作成を指示しました。</translation>
    </message>
    <message>
        <source>%1 is not an empty folder.</source>
        <translation>%1 は空のフォルダーではありません。</translation>
    </message>
    <message>
        <source>Name a new one for the sample.</source>
        <translation>サンプル用に新しいフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>%1 is there already.</source>
        <translation>%1 はすでに存在します。</translation>
    </message>
    <message>
        <source>Edit it, or move it away first.</source>
        <translation>それを編集するか、先に別の場所へ移動してください。</translation>
    </message>
    <message>
        <source>Close the pull request on GitHub, or run again.</source>
        <translation>GitHub でプルリクエストをクローズするか、再実行してください。</translation>
    </message>
    <message>
        <source>Nothing was merged. Look at the pull request on GitHub.</source>
        <translation>何もマージしていません。GitHub でプルリクエストを確認してください。</translation>
    </message>
    <message>
        <source>%1 has a branch “%2” with other commits.</source>
        <translation>%1 には、別のコミットを含むブランチ「%2」があります。</translation>
    </message>
    <message>
        <source>Pull them, or rename your branch.</source>
        <translation>それらをプルするか、ブランチ名を変更してください。</translation>
    </message>
    <message>
        <source>The branch is pushed. See on GitHub whether it has a pull request already.</source>
        <translation>ブランチはプッシュ済みです。プルリクエストがすでにないか GitHub で確認してください。</translation>
    </message>
    <message>
        <source>GitHub&apos;s rate limit is used up until %1.</source>
        <translation>GitHub のレート制限に達しました。%1 に解除されます。</translation>
    </message>
    <message>
        <source>No token is sent to %1, because you have not named that host.</source>
        <translation>%1 は指定されたホストではないため、トークンを送信しません。</translation>
    </message>
    <message>
        <source>If it is your GitHub, run “gh auth login --hostname %1” or set GH_HOST.</source>
        <translation>ご利用の GitHub であれば、「gh auth login --hostname %1」を実行するか GH_HOST を設定してください。</translation>
    </message>
    <message>
        <source>There is no GitHub token for %1.</source>
        <translation>%1 用の GitHub トークンがありません。</translation>
    </message>
    <message>
        <source>Run “gh auth login”, or set %1.</source>
        <translation>「gh auth login」を実行するか、%1 を設定してください。</translation>
    </message>
    <message>
        <source>%1 can&apos;t be reached: %2.</source>
        <translation>%1 に接続できません: %2。</translation>
    </message>
    <message>
        <source>Check the network, then try again.</source>
        <translation>ネットワークを確認してから再試行してください。</translation>
    </message>
    <message>
        <source>%1 refused the token: it is wrong or has expired.</source>
        <translation>%1 がトークンを拒否しました。誤っているか、期限が切れています。</translation>
    </message>
    <message>
        <source>The organisation&apos;s single sign-on has not authorised this token.</source>
        <translation>このトークンは組織のシングルサインオンで承認されていません。</translation>
    </message>
    <message>
        <source>Authorise it at %1</source>
        <translation>次のページで承認してください: %1</translation>
    </message>
    <message>
        <source>%1 redirects to %2, which is not followed.</source>
        <translation>%1 は %2 にリダイレクトしますが、リダイレクトには従いません。</translation>
    </message>
    <message>
        <source>Check the link and any proxy or VPN, then try again.</source>
        <translation>リンクとプロキシや VPN を確認してから、再試行してください。</translation>
    </message>
    <message>
        <source>Check that the link is to a GitHub host, or try again later.</source>
        <translation>GitHub ホストへのリンクか確認するか、後で再試行してください。</translation>
    </message>
    <message>
        <source>%1 answered %2: %3.</source>
        <translation>%1 が %2 を返しました: %3。</translation>
    </message>
    <message>
        <source>not what its API sends</source>
        <translation>API の応答形式ではありません</translation>
    </message>
    <message>
        <source>the reply was incomplete</source>
        <translation>応答が不完全でした</translation>
    </message>
    <message>
        <source>%1 can&apos;t be read: %2</source>
        <translation>%1 を読み取れません: %2</translation>
    </message>
    <message>
        <source>Check the link, and that your token has access to that repository.</source>
        <translation>リンクと、トークンにそのリポジトリへのアクセス権があるかを確認してください。</translation>
    </message>
    <message>
        <source>It has more than %1 pages.</source>
        <translation>%1 ページを超えています。</translation>
    </message>
    <message>
        <source>%1 has no branch named main or master.</source>
        <translation>%1 には main ブランチも master ブランチもありません。</translation>
    </message>
    <message>
        <source>Name the base with --base.</source>
        <translation>--base でベースを指定してください。</translation>
    </message>
    <message>
        <source>%1 is not a JSON list of comments, each with a “body”.</source>
        <translation>%1 は、それぞれに「body」があるコメントの JSON リストではありません。</translation>
    </message>
    <message>
        <source>%1 is not a git repository that can be read.</source>
        <translation>%1 は読み取り可能な git リポジトリではありません。</translation>
    </message>
    <message>
        <source>Choose a folder that git works in.</source>
        <translation>git を使えるフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>%1 has no branch “%2”.</source>
        <translation>%1 にブランチ「%2」はありません。</translation>
    </message>
    <message>
        <source>“git branch” lists them.</source>
        <translation>「git branch」で一覧を確認できます。</translation>
    </message>
    <message>
        <source>“%1” is the base itself.</source>
        <translation>「%1」はベースそのものです。</translation>
    </message>
    <message>
        <source>Name the branch that holds the change, or another --base.</source>
        <translation>変更を含むブランチか、別の --base を指定してください。</translation>
    </message>
    <message>
        <source>The repository %1 is no longer there.</source>
        <translation>リポジトリ %1 が見つからなくなりました。</translation>
    </message>
    <message>
        <source>Move it back, or start a run in its new place.</source>
        <translation>元の場所に戻すか、移動先で実行を開始してください。</translation>
    </message>
    <message>
        <source>%1 is a shallow clone, so the branch&apos;s history can&apos;t be read.</source>
        <translation>%1 はシャロークローンのため、ブランチの履歴を読み取れません。</translation>
    </message>
    <message>
        <source>Run “git fetch --unshallow” there, then run again.</source>
        <translation>そこで「git fetch --unshallow」を実行してから、再実行してください。</translation>
    </message>
    <message>
        <source>%1 is being rebased or bisected.</source>
        <translation>%1 は rebase または bisect の途中です。</translation>
    </message>
    <message>
        <source>The branch has moved.</source>
        <translation>ブランチが更新されました。</translation>
    </message>
    <message>
        <source>Run again.</source>
        <translation>再実行してください。</translation>
    </message>
    <message>
        <source>The checkout %1 can&apos;t be written: %2</source>
        <translation>チェックアウト %1 に書き込めません: %2</translation>
    </message>
    <message>
        <source>Free some disk space, then run again.</source>
        <translation>ディスクの空き容量を確保してから再実行してください。</translation>
    </message>
    <message>
        <source>Git could not read or write the repository: %1.</source>
        <translation>Git がリポジトリを読み書きできませんでした: %1。</translation>
    </message>
    <message>
        <source>Check the disk space and that the repository is whole and not shallow, then run again.</source>
        <translation>ディスクの空き容量と、リポジトリが破損しておらずシャロークローンでもないことを確認してから、再実行してください。</translation>
    </message>
    <message>
        <source>Your git settings sign commits: check the signing key, then run again.</source>
        <translation>git の設定でコミット署名が有効です。署名鍵を確認してから再実行してください。</translation>
    </message>
    <message>
        <source>The push was refused: %1</source>
        <translation>プッシュが拒否されました: %1</translation>
    </message>
    <message>
        <source>Check that you may push to that branch; workflow files need a token with the “workflow” scope. Then run again: the fix is kept.</source>
        <translation>そのブランチへのプッシュ権限を確認してから再実行してください。ワークフローファイルには「workflow」スコープのトークンが必要です。修正は保持されています。</translation>
    </message>
    <message>
        <source>The branch and its base have no commit in common.</source>
        <translation>ブランチとベースに共通のコミットがありません。</translation>
    </message>
    <message>
        <source>Check which base it should have.</source>
        <translation>ベースが正しいか確認してください。</translation>
    </message>
    <message>
        <source>The journal holds an event from a newer release (%1).</source>
        <translation>ジャーナルに新しいリリースのイベント（%1）が含まれています。</translation>
    </message>
    <message>
        <source>Update PR Steward.</source>
        <translation>PR Steward を更新してください。</translation>
    </message>
    <message>
        <source>A %1 event in the journal can&apos;t be read: %2.</source>
        <translation>ジャーナルの %1 イベントを読み取れません: %2。</translation>
    </message>
    <message>
        <source>Update PR Steward, or restore the journal from a backup.</source>
        <translation>PR Steward を更新するか、ジャーナルをバックアップから復元してください。</translation>
    </message>
    <message>
        <source>The journal %1 can&apos;t be used: %2.</source>
        <translation>ジャーナル %1 を使用できません: %2。</translation>
    </message>
    <message>
        <source>Free some disk space or check the file, then run again.</source>
        <translation>ディスクの空き容量を確保するかファイルを確認してから、再実行してください。</translation>
    </message>
    <message>
        <source>The journal %1 was written by a newer release.</source>
        <translation>ジャーナル %1 は新しいリリースで書き込まれています。</translation>
    </message>
    <message>
        <source>There is no run “%1”.</source>
        <translation>実行「%1」はありません。</translation>
    </message>
    <message>
        <source>%1 can&apos;t be written: %2.</source>
        <translation>%1 に書き込めません: %2。</translation>
    </message>
    <message>
        <source>Free some disk space or check the folder&apos;s permissions, then try again.</source>
        <translation>ディスクの空き容量を確保するかフォルダーの権限を確認してから、再試行してください。</translation>
    </message>
    <message>
        <source>it ran out of time</source>
        <translation>時間切れになりました</translation>
    </message>
    <message>
        <source>it ended with code %1</source>
        <translation>コード %1 で終了しました</translation>
    </message>
    <message>
        <source>%1 could not be started: %2.</source>
        <translation>%1 を起動できませんでした: %2。</translation>
    </message>
    <message>
        <source>Install it, then check with “steward doctor”.</source>
        <translation>インストールしてから「steward doctor」で確認してください。</translation>
    </message>
    <message>
        <source>The sandbox can&apos;t be given “%1”: the path must start with / or ~/.</source>
        <translation>「%1」はサンドボックスに渡せません。パスは / または ~/ で始める必要があります。</translation>
    </message>
    <message>
        <source>The sandbox may not read %1, since that would expose %2.</source>
        <translation>%2 が見えてしまうため、サンドボックスに %1 の読み取りは許可できません。</translation>
    </message>
    <message>
        <source>Use a folder that holds only the programs it needs.</source>
        <translation>必要なプログラムだけを含むフォルダーを使用してください。</translation>
    </message>
    <message>
        <source>Nothing runs without the sandbox, and bubblewrap is not installed.</source>
        <translation>実行にはサンドボックスが必須ですが、bubblewrap がインストールされていません。</translation>
    </message>
    <message>
        <source>Install it with “sudo apt install bubblewrap”.</source>
        <translation>「sudo apt install bubblewrap」でインストールしてください。</translation>
    </message>
    <message>
        <source>Nothing runs without the sandbox, and it doesn&apos;t start: %1.</source>
        <translation>実行にはサンドボックスが必須ですが、起動できません: %1。</translation>
    </message>
    <message>
        <source>Allow unprivileged user namespaces: see the sysctl settings user.max_user_namespaces and kernel.apparmor_restrict_unprivileged_userns, or your container&apos;s seccomp profile.</source>
        <translation>非特権ユーザー名前空間を許可してください。sysctl の user.max_user_namespaces と kernel.apparmor_restrict_unprivileged_userns、またはコンテナーの seccomp プロファイルを確認してください。</translation>
    </message>
    <message>
        <source>Closing the pull request, as you chose.</source>
        <translation>選択に従い、プルリクエストをクローズします。</translation>
    </message>
    <message>
        <source>You chose “%1”.</source>
        <translation>「%1」を選択しました。</translation>
    </message>
    <message>
        <source>Start a new run when that is settled.</source>
        <translation>解決したら新しい実行を開始してください。</translation>
    </message>
    <message>
        <source>Stop here</source>
        <translation>ここで停止</translation>
    </message>
    <message>
        <source>The run ends, and nothing more is pushed.</source>
        <translation>実行を終了し、これ以上プッシュしません。</translation>
    </message>
    <message>
        <source>This pull request needs a change that you can&apos;t push. Prepare it as a patch?</source>
        <translation>このプルリクエストには変更が必要ですが、プッシュできません。パッチとして用意しますか？</translation>
    </message>
    <message>
        <source>Its branch or fork has been deleted.</source>
        <translation>ブランチまたはフォークが削除されています。</translation>
    </message>
    <message>
        <source>You have no write access to %1, and edits by maintainers are not open to you.</source>
        <translation>%1 への書き込み権限がなく、メンテナーによる編集も利用できません。</translation>
    </message>
    <message>
        <source>Prepare a patch</source>
        <translation>パッチを用意</translation>
    </message>
    <message>
        <source>The fix is made and verified, for you to hand to the author.</source>
        <translation>作成者に渡せるよう、修正を作成して検証します。</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>再確認</translation>
    </message>
    <message>
        <source>For when you have been given access.</source>
        <translation>アクセス権を付与された後に選んでください。</translation>
    </message>
    <message>
        <source>The fix made a new problem: %1</source>
        <translation>修正で新たな問題が生じました: %1</translation>
    </message>
    <message>
        <source>Split the pull request, or overrule some of its findings.</source>
        <translation>プルリクエストを分割するか、一部の指摘の判定を変更してください。</translation>
    </message>
    <message>
        <source>Setup, with a network: %1</source>
        <translation>セットアップ（ネットワークあり）: %1</translation>
    </message>
    <message>
        <source>Check: %1</source>
        <translation>チェック: %1</translation>
    </message>
    <message>
        <source>No contract says how to check a change here. Use these commands?</source>
        <translation>変更のチェック方法を定めたコントラクトがありません。これらのコマンドを使用しますか？</translation>
    </message>
    <message>
        <source>Use them</source>
        <translation>使用する</translation>
    </message>
    <message>
        <source>Remembered for this repository, until a contract names others.</source>
        <translation>コントラクトで別のコマンドが指定されるまで、このリポジトリ用に記憶します。</translation>
    </message>
    <message>
        <source>Run no commands</source>
        <translation>コマンドを実行しない</translation>
    </message>
    <message>
        <source>Remembered too. Audit logs will say that nothing was checked.</source>
        <translation>この選択も記憶します。監査ログには何もチェックしていないと記録されます。</translation>
    </message>
    <message>
        <source>No contract says how to check a change here, and the agent found no command. Go on without?</source>
        <translation>変更のチェック方法を定めたコントラクトがなく、エージェントもコマンドを見つけられませんでした。チェックなしで続行しますか？</translation>
    </message>
    <message>
        <source>%1 had no conflict, but was changed.</source>
        <translation>%1 は競合していないのに変更されました。</translation>
    </message>
    <message>
        <source>%1 still has conflict markers.</source>
        <translation>%1 に競合マーカーが残っています。</translation>
    </message>
    <message>
        <source>The merge keeps only one side of %1. Is that right?</source>
        <translation>このマージでは %1 の片側の変更だけが残ります。よろしいですか？</translation>
    </message>
    <message>
        <source>Use this merge</source>
        <translation>このマージを使用</translation>
    </message>
    <message>
        <source>The other side&apos;s change to it is dropped.</source>
        <translation>もう一方の変更は破棄されます。</translation>
    </message>
    <message>
        <source>The agent could not resolve the conflict with the base. What now?</source>
        <translation>エージェントはベースとの競合を解消できませんでした。どうしますか？</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>The agent starts from the conflict once more.</source>
        <translation>エージェントが競合の解消を最初からやり直します。</translation>
    </message>
    <message>
        <source>The run has reached its time limit. Carry on?</source>
        <translation>実行が時間の上限に達しました。続行しますか？</translation>
    </message>
    <message>
        <source>The run has reached its cost limit. Carry on?</source>
        <translation>実行が費用の上限に達しました。続行しますか？</translation>
    </message>
    <message>
        <source>It has worked for %1 and cost $%2. The contract&apos;s “time_limit_minutes” and “cost_limit” set the limits.</source>
        <translation>これまでの所要時間は %1、費用は $%2 です。上限はコントラクトの「time_limit_minutes」と「cost_limit」で設定します。</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>続行</translation>
    </message>
    <message>
        <source>The run may use as much again.</source>
        <translation>同じ量をもう一度使えるようにします。</translation>
    </message>
    <message>
        <source>Asking %1: %2</source>
        <translation>%1 に依頼中: %2</translation>
    </message>
    <message>
        <source>%1 gave an invalid %2 answer twice: %3</source>
        <translation>%1 が %2 で無効な応答を 2 回返しました: %3</translation>
    </message>
    <message>
        <source>Name the checks yourself: “steward init --private” writes a contract.</source>
        <translation>チェックを自分で指定してください。「steward init --private」でコントラクトを作成できます。</translation>
    </message>
    <message>
        <source>Run again to let it try once more, or choose another agent or model.</source>
        <translation>再実行してもう一度試すか、別のエージェントやモデルを選んでください。</translation>
    </message>
    <message>
        <source>The recommended choice also approves: %1</source>
        <translation>推奨の選択肢を選ぶと、次も承認されます: %1</translation>
    </message>
    <message>
        <source>The agent keeps asking, after %1 answers in one stage.</source>
        <translation>1 つのステージで %1 回回答しても、エージェントの質問が続いています。</translation>
    </message>
    <message>
        <source>Write what it needs to know into the description or the contract, then start a new run.</source>
        <translation>必要な情報を説明文かコントラクトに書いてから、新しい実行を開始してください。</translation>
    </message>
    <message>
        <source>%1 does not descend from the branch&apos;s head.</source>
        <translation>%1 はブランチのヘッドの子孫ではありません。</translation>
    </message>
    <message>
        <source>The delivery checklist does not hold: %1</source>
        <translation>反映のチェックリストを満たしていません: %1</translation>
    </message>
    <message>
        <source>Start a new run.</source>
        <translation>新しい実行を開始してください。</translation>
    </message>
    <message>
        <source>The fix is verified, but you can&apos;t push to this branch.</source>
        <translation>修正は検証済みですが、このブランチにはプッシュできません。</translation>
    </message>
    <message>
        <source>“steward patch %1” prints it for the author.</source>
        <translation>「steward patch %1」で作成者に渡すパッチを出力できます。</translation>
    </message>
    <message>
        <source>This run has already pushed %1 times.</source>
        <translation>この実行はすでに %1 回プッシュしています。</translation>
    </message>
    <message>
        <source>Look at what keeps failing, then start a new run.</source>
        <translation>失敗が続く原因を確認してから、新しい実行を開始してください。</translation>
    </message>
    <message>
        <source>Push %1 to %2?</source>
        <translation>%1 を %2 にプッシュしますか？</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>プッシュ</translation>
    </message>
    <message>
        <source>The verified fix goes on top of %1.</source>
        <translation>検証済みの修正を %1 の上に追加します。</translation>
    </message>
    <message>
        <source>Uncommitted work in your checkout is in the fix&apos;s way. What now?</source>
        <translation>チェックアウト内の未コミットの変更が修正の妨げになっています。どうしますか？</translation>
    </message>
    <message>
        <source>For when you have committed or stashed it.</source>
        <translation>コミットまたはスタッシュした後に選んでください。</translation>
    </message>
    <message>
        <source>The label “%1” did not stay on the pull request.</source>
        <translation>ラベル「%1」がプルリクエストから外れています。</translation>
    </message>
    <message>
        <source>See whether something removes it, then run again.</source>
        <translation>ラベルを外す仕組みがないか確認してから、再実行してください。</translation>
    </message>
    <message>
        <source>After %1 fix rounds, this still stands: %2</source>
        <translation>修正を %1 ラウンド行いましたが、次の問題が残っています: %2</translation>
    </message>
    <message>
        <source>Fix it by hand, or send the run back with a note.</source>
        <translation>手動で修正するか、メモを添えて実行を差し戻してください。</translation>
    </message>
    <message>
        <source>A second fix has made a new problem. Try a third?</source>
        <translation>2 回目の修正でも新たな問題が生じました。3 回目を試しますか？</translation>
    </message>
    <message>
        <source>Plan once more</source>
        <translation>もう一度計画</translation>
    </message>
    <message>
        <source>This fix is taken back too, and the last round starts.</source>
        <translation>この修正も取り消し、最後のラウンドを開始します。</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>再確認</translation>
    </message>
    <message>
        <source>The wait starts afresh.</source>
        <translation>改めて待機します。</translation>
    </message>
    <message>
        <source>The hosted checks don&apos;t clear this head. What now?</source>
        <translation>このヘッドはCIチェックを通過していません。どうしますか？</translation>
    </message>
    <message>
        <source>Finish anyway</source>
        <translation>このまま完了</translation>
    </message>
    <message>
        <source>The label goes on, and this is logged as a risk.</source>
        <translation>ラベルを付け、この件をリスクとして記録します。</translation>
    </message>
    <message>
        <source>GitHub has not caught up: %1 does not show %2 yet.</source>
        <translation>GitHub 側の更新が遅れています。%1 にはまだ %2 が表示されていません。</translation>
    </message>
    <message>
        <source>GitHub still shows another head. Keep waiting?</source>
        <translation>GitHub にはまだ別のヘッドが表示されています。待機を続けますか？</translation>
    </message>
    <message>
        <source>A local branch has no hosted checks, so these did not run: %1.</source>
        <translation>ローカルブランチにはCIチェックがないため、次は実行されていません: %1。</translation>
    </message>
    <message>
        <source>Failing on %1: %2.</source>
        <translation>%1 で失敗: %2。</translation>
    </message>
    <message>
        <source>Waiting for approval to run on %1: %2.</source>
        <translation>%1 で実行の承認待ち: %2。</translation>
    </message>
    <message>
        <source>Skipped on %1, though the contract relies on it: %2.</source>
        <translation>コントラクトで必要とされていますが、%1 でスキップされました: %2。</translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation>%1 を待っています。</translation>
    </message>
    <message>
        <source>Waiting to see whether any check starts.</source>
        <translation>チェックが始まるかどうか待っています。</translation>
    </message>
    <message>
        <source>Not finished on %1 in time: %2.</source>
        <translation>%1 で時間内に完了しませんでした: %2。</translation>
    </message>
    <message>
        <source>No file was changed.</source>
        <translation>ファイルは変更されませんでした。</translation>
    </message>
    <message>
        <source>Plan again</source>
        <translation>再計画</translation>
    </message>
    <message>
        <source>These edits are dropped, and the agent looks for another fix.</source>
        <translation>この編集を破棄し、エージェントが別の修正を探します。</translation>
    </message>
    <message>
        <source>The fix can&apos;t be used, even after a second try. What now?</source>
        <translation>2 回試しましたが、修正を使用できません。どうしますか？</translation>
    </message>
    <message>
        <source>Try the same plan again</source>
        <translation>同じ計画で再試行</translation>
    </message>
    <message>
        <source>The agent starts over from clean files.</source>
        <translation>エージェントが編集前のファイルからやり直します。</translation>
    </message>
    <message>
        <source>The fix goes past its budget, even after a second try. Allow it?</source>
        <translation>2 回試しましたが、修正が予算を超えています。許可しますか？</translation>
    </message>
    <message>
        <source>Allow this fix</source>
        <translation>この修正を許可</translation>
    </message>
    <message>
        <source>The budget is widened to fit it, and it is verified as usual.</source>
        <translation>修正に合わせて予算を広げ、通常どおり検証します。</translation>
    </message>
    <message>
        <source>Changing %1, which agents, CI or git take orders from</source>
        <translation>エージェント、CI、git の動作を左右する %1 の変更</translation>
    </message>
    <message>
        <source>Approve the plan</source>
        <translation>計画を承認</translation>
    </message>
    <message>
        <source>It is carried out, and you are not asked this again.</source>
        <translation>計画を実施し、この件は再度確認しません。</translation>
    </message>
    <message>
        <source>The plan leaves out %1, “%2”, a %3. Allow that?</source>
        <translation>計画は %3 の指摘 %1「%2」を除外しています。許可しますか？</translation>
    </message>
    <message>
        <source>No, fix it too</source>
        <translation>いいえ、これも修正</translation>
    </message>
    <message>
        <source>The agent plans again and must cover it.</source>
        <translation>エージェントがこの指摘を含めて計画し直します。</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>除外する</translation>
    </message>
    <message>
        <source>It is logged as a remaining risk.</source>
        <translation>残るリスクとして記録します。</translation>
    </message>
    <message>
        <source>The plan makes a decision that is yours: %1</source>
        <translation>計画に、あなたの判断が必要な事項があります: %1</translation>
    </message>
    <message>
        <source>Plan without it</source>
        <translation>これを避けて計画</translation>
    </message>
    <message>
        <source>The agent looks for a fix that avoids this decision.</source>
        <translation>エージェントがこの判断を必要としない修正を探します。</translation>
    </message>
    <message>
        <source>The plan wants up to %1 new lines, and the ceiling is %2. Allow that?</source>
        <translation>計画では最大 %1 行を追加しますが、上限は %2 行です。許可しますか？</translation>
    </message>
    <message>
        <source>Plan something smaller</source>
        <translation>より小さく計画</translation>
    </message>
    <message>
        <source>The agent plans again, within the ceiling.</source>
        <translation>エージェントが上限内で計画し直します。</translation>
    </message>
    <message>
        <source>The change adds what looks like a secret at %1. Is it real?</source>
        <translation>この変更は %1 にシークレットらしき値を追加しています。本物ですか？</translation>
    </message>
    <message>
        <source>No agent has seen it. Found at: %1</source>
        <translation>エージェントには渡していません。検出箇所: %1</translation>
    </message>
    <message>
        <source>It is real: stop</source>
        <translation>本物なので停止</translation>
    </message>
    <message>
        <source>Revoke it and take it out of the branch, then run again.</source>
        <translation>失効させてブランチから取り除いてから、再実行してください。</translation>
    </message>
    <message>
        <source>A test value, carry on</source>
        <translation>テスト用の値なので続行</translation>
    </message>
    <message>
        <source>Remembered for this value in this file.</source>
        <translation>このファイルのこの値について記憶します。</translation>
    </message>
    <message>
        <source>Someone took the steward&apos;s commit %1 off the branch. Carry on?</source>
        <translation>スチュワードのコミット %1 がブランチから取り除かれました。続行しますか？</translation>
    </message>
    <message>
        <source>The new head %1 does not have its changes.</source>
        <translation>新しいヘッド %1 にはその変更が含まれていません。</translation>
    </message>
    <message>
        <source>What is wrong again will be fixed again.</source>
        <translation>再発した問題は改めて修正します。</translation>
    </message>
    <message>
        <source>Its evidence changed with %1.</source>
        <translation>%1 で根拠が変わりました。</translation>
    </message>
    <message>
        <source>The branch changes nothing against its base.</source>
        <translation>このブランチにはベースとの差分がありません。</translation>
    </message>
    <message>
        <source>The head moved to %1.</source>
        <translation>ヘッドが %1 に移動しました。</translation>
    </message>
    <message>
        <source>It has no commits that its base lacks, or has been merged.</source>
        <translation>ベースにないコミットがないか、マージ済みです。</translation>
    </message>
    <message>
        <source>It has been closed or deleted.</source>
        <translation>クローズまたは削除されています。</translation>
    </message>
    <message>
        <source>Nothing more is pushed to it.</source>
        <translation>これ以上プッシュしません。</translation>
    </message>
    <message>
        <source>The contract %1 can&apos;t be used: a shared contract&apos;s agent is claude or codex.</source>
        <translation>コントラクト %1 を使用できません。共有コントラクトで指定できるエージェントは claude か codex です。</translation>
    </message>
    <message>
        <source>Name any other with --agent, or in your private contract.</source>
        <translation>それ以外は --agent か個人用コントラクトで指定してください。</translation>
    </message>
    <message>
        <source>The check “%1” failed on %2.</source>
        <translation>チェック「%1」が %2 で失敗しました。</translation>
    </message>
    <message>
        <source>Not every comment could be read (%1).</source>
        <translation>一部のコメントを取得できませんでした（%1）。</translation>
    </message>
    <message>
        <source>Run again when GitHub answers.</source>
        <translation>GitHub が応答するようになったら再実行してください。</translation>
    </message>
    <message>
        <source>Fetching the submodule %1</source>
        <translation>サブモジュール %1 を取得中</translation>
    </message>
    <message>
        <source>No branch or tag of the submodule %1 holds %2.</source>
        <translation>サブモジュール %1 のどのブランチやタグにも %2 が含まれていません。</translation>
    </message>
    <message>
        <source>Push that commit there, then run again.</source>
        <translation>そのコミットをサブモジュールにプッシュしてから、再実行してください。</translation>
    </message>
    <message>
        <source>Treat it as real</source>
        <translation>実際の問題として扱う</translation>
    </message>
    <message>
        <source>It goes into the fix plan.</source>
        <translation>修正計画に含めます。</translation>
    </message>
    <message>
        <source>Leave it unfixed</source>
        <translation>修正しない</translation>
    </message>
    <message>
        <source>It is logged as your decision.</source>
        <translation>あなたの判断として記録します。</translation>
    </message>
    <message>
        <source>%1, “%2”: should it be fixed?</source>
        <translation>%1「%2」を修正しますか？</translation>
    </message>
    <message>
        <source>The agent says: %1</source>
        <translation>エージェントの見解: %1</translation>
    </message>
    <message>
        <source>The agent sees no value in this change: %1</source>
        <translation>エージェントはこの変更に価値がないと判断しました: %1</translation>
    </message>
    <message>
        <source>Nothing was closed. If it is wrong, send the run back with a note.</source>
        <translation>何もクローズしていません。判断が誤りなら、メモを添えて実行を差し戻してください。</translation>
    </message>
    <message>
        <source>Is this change wanted?</source>
        <translation>この変更は必要ですか？</translation>
    </message>
    <message>
        <source>Yes, carry on</source>
        <translation>はい、続行</translation>
    </message>
    <message>
        <source>It is reviewed and fixed as it stands.</source>
        <translation>現状の内容でレビューと修正を行います。</translation>
    </message>
    <message>
        <source>Checking %1: %2</source>
        <translation>%1 をチェック中: %2</translation>
    </message>
    <message>
        <source>“%1” fails on %2:</source>
        <translation>「%1」が %2 で失敗します:</translation>
    </message>
    <message>
        <source>“%1” fails on the base branch too. Go on without it?</source>
        <translation>「%1」はベースブランチでも失敗します。これを除いて続行しますか？</translation>
    </message>
    <message>
        <source>If it needs Docker or a network, the sandbox has neither: replace it in the contract with {hosted: CHECK_NAME}, and that check must pass instead.</source>
        <translation>サンドボックスでは Docker もネットワークも使えません。必要な場合はコントラクトで {hosted: CHECK_NAME} に置き換えてください。代わりにそのチェックの成功が必須になります。</translation>
    </message>
    <message>
        <source>Go on without it</source>
        <translation>これを除いて続行</translation>
    </message>
    <message>
        <source>For when you have mended the contract or this machine.</source>
        <translation>コントラクトまたはこのマシンの問題を直した後に選んでください。</translation>
    </message>
    <message>
        <source>Fix it here</source>
        <translation>ここで修正</translation>
    </message>
    <message>
        <source>It is treated as this pull request&apos;s problem.</source>
        <translation>このプルリクエストの問題として扱います。</translation>
    </message>
    <message>
        <source>The probe of %1 ends with %2 on %3: %4</source>
        <translation>%1 のプローブは %3 で終了コード %2 を返します: %4</translation>
    </message>
    <message>
        <source>Stopped after %1.</source>
        <translation>%1 経過後に停止しました。</translation>
    </message>
    <message>
        <source>Setup: %1</source>
        <translation>セットアップ: %1</translation>
    </message>
    <message>
        <source>The setup command “%1” failed on %2: %3</source>
        <translation>セットアップコマンド「%1」が %2 で失敗しました: %3</translation>
    </message>
    <message>
        <source>Mend it, or the contract&apos;s “setup”, then run again.</source>
        <translation>原因かコントラクトの「setup」を修正してから、再実行してください。</translation>
    </message>
    <message>
        <source>Probing on %1: %2</source>
        <translation>%1 でプローブを実行中: %2</translation>
    </message>
    <message>
        <source>%1 can&apos;t be read: %2.</source>
        <translation>%1 を読み取れません: %2。</translation>
    </message>
    <message>
        <source>Check that it is there and yours.</source>
        <translation>存在することと、自分が所有者であることを確認してください。</translation>
    </message>
    <message>
        <source>The folder %1 can&apos;t be made.</source>
        <translation>フォルダー %1 を作成できません。</translation>
    </message>
    <message>
        <source>%1 can&apos;t be removed: %2.</source>
        <translation>%1 を削除できません: %2。</translation>
    </message>
    <message>
        <source>Remove it by hand, then try again.</source>
        <translation>手動で削除してから再試行してください。</translation>
    </message>
    <message>
        <source>%1 is not a JSON object with lists for “repositories” and “hosts”.</source>
        <translation>%1 は「repositories」と「hosts」のリストを持つ JSON オブジェクトではありません。</translation>
    </message>
    <message>
        <source>Correct it, or move it away to start with no settings.</source>
        <translation>修正するか、別の場所へ移動して設定なしで開始してください。</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>残り %1</translation>
    </message>
    <message>
        <source>New file</source>
        <translation>新規ファイル</translation>
    </message>
    <message>
        <source>Not in this commit</source>
        <translation>このコミットには存在しません</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>削除済み</translation>
    </message>
    <message>
        <source>Renamed from %1</source>
        <translation>%1 から名前変更</translation>
    </message>
    <message>
        <source>Mode %1 → %2</source>
        <translation>モード %1 → %2</translation>
    </message>
    <message>
        <source>Symbolic link</source>
        <translation>シンボリックリンク</translation>
    </message>
    <message>
        <source>Submodule</source>
        <translation>サブモジュール</translation>
    </message>
    <message>
        <source>Binary, %1 → %2</source>
        <translation>バイナリ、%1 → %2</translation>
    </message>
    <message>
        <source>Git LFS pointer</source>
        <translation>Git LFS ポインター</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Not UTF-8</source>
        <translation>UTF-8 以外</translation>
    </message>
    <message>
        <source>Holds bidirectional control characters, shown as %1</source>
        <translation>双方向制御文字あり（%1 と表示）</translation>
    </message>
    <message numerus="yes">
        <source>%n unchanged line(s)</source>
        <translation>
            <numerusform>変更のない %n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>No newline at the end of the file</source>
        <translation>ファイル末尾に改行なし</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>コマンドを入力</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>一致するものはありません。</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Answer the Ask</source>
        <translation>確認事項に回答</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>See “steward --help”.</source>
        <translation>「steward --help」を参照してください。</translation>
    </message>
    <message>
        <source>The sample is in %1. Its checks, probes and pushes are real; its agent&apos;s answers are scripted.</source>
        <translation>サンプルは %1 にあります。チェック、プローブ、プッシュは実際に行われ、エージェントの応答はスクリプトによるものです。</translation>
    </message>
    <message>
        <source>Open steward-cockpit, or run one of these:</source>
        <translation>steward-cockpit を開くか、次のいずれかを実行してください:</translation>
    </message>
    <message>
        <source>Wrote %1. Fill it in; it wins over the repository&apos;s own.</source>
        <translation>%1 を作成しました。内容を記入してください。リポジトリのコントラクトより優先されます。</translation>
    </message>
    <message>
        <source>Wrote %1. Fill it in; it counts once it is on the base branch.</source>
        <translation>%1 を作成しました。内容を記入してください。ベースブランチに入ると有効になります。</translation>
    </message>
    <message>
        <source>Ask %1: %2</source>
        <translation>確認事項 %1: %2</translation>
    </message>
    <message>
        <source>recommended</source>
        <translation>推奨</translation>
    </message>
    <message>
        <source>Answer with: steward answer %1 NUMBER</source>
        <translation>回答方法: steward answer %1 NUMBER</translation>
    </message>
    <message>
        <source>Answer with: steward answer %1 NUMBER, or --text &quot;your own words&quot;</source>
        <translation>回答方法: steward answer %1 NUMBER、または --text &quot;自由記述&quot;</translation>
    </message>
    <message>
        <source>Run %1 on %2</source>
        <translation>%2 の実行 %1</translation>
    </message>
    <message>
        <source>Risk: %1</source>
        <translation>リスク: %1</translation>
    </message>
    <message>
        <source>Not checked: %1</source>
        <translation>未確認: %1</translation>
    </message>
    <message>
        <source>The audit log: steward audit %1</source>
        <translation>監査ログ: steward audit %1</translation>
    </message>
    <message>
        <source>No runs yet. Start one with “steward run”, or try “steward sample”.</source>
        <translation>実行はまだありません。「steward run」で開始するか、「steward sample」をお試しください。</translation>
    </message>
    <message>
        <source>No Ask is open.</source>
        <translation>未回答の確認事項はありません。</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s).</source>
        <translation>
            <numerusform>論点 %n 件。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>See line %1.</source>
        <translation>%1 行目を確認してください。</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>これまでの経過</translation>
    </message>
    <message>
        <source>Carried over from run %1.</source>
        <translation>実行 %1 から引き継ぎました。</translation>
    </message>
    <message>
        <source>Rests on the team rule %1.</source>
        <translation>チームルール %1 に基づきます。</translation>
    </message>
    <message>
        <source>fixed in %1</source>
        <translation>%1 で修正済み</translation>
    </message>
    <message>
        <source>not fixed</source>
        <translation>未修正</translation>
    </message>
    <message>
        <source>PR Steward on %1: %2.</source>
        <translation>PR Steward（%1）: %2。</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか %1 件</translation>
    </message>
    <message>
        <source>Nothing is posted for a local branch or a dry run.</source>
        <translation>ローカルブランチやドライランでは投稿しません。</translation>
    </message>
    <message>
        <source>Run %1 has no current conclusion to post. Run it first.</source>
        <translation>実行 %1 には投稿できる有効な結論がありません。先に実行してください。</translation>
    </message>
    <message>
        <source>Waiting to start</source>
        <translation>開始待ち</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>スキップ済み</translation>
    </message>
    <message numerus="yes">
        <source>%n fixed in an earlier run.</source>
        <translation>
            <numerusform>%n 件は以前の実行で修正済みです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over %1 runs: %n push(es), with %2 of %3 budgeted lines.</source>
        <translation>
            <numerusform>実行 %1 回の累計: プッシュ %n 回、予算 %3 行中 %2 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 settled a point about the same lines, and they have not changed.</source>
        <translation>同じ行についての論点は %1 で判定済みで、その後これらの行は変更されていません。</translation>
    </message>
    <message>
        <source>Look at the pull request on GitHub.</source>
        <translation>GitHub でプルリクエストを確認してください。</translation>
    </message>
    <message>
        <source>%1 is a link, and is not written through.</source>
        <translation>%1 はリンクのため、リンク先には書き込みません。</translation>
    </message>
    <message>
        <source>Replace it with a plain folder or file.</source>
        <translation>通常のフォルダーかファイルに置き換えてください。</translation>
    </message>
    <message numerus="yes">
        <source>It has been objected to %1 times, and has fired %n time(s).</source>
        <translation>
            <numerusform>異議は %1 回、適用は %n 回です。</numerusform>
        </translation>
    </message>
    <message>
        <source>It has not fired since %1.</source>
        <translation>%1 以降、適用されていません。</translation>
    </message>
    <message>
        <source>There is no rule “%1”.</source>
        <translation>ルール「%1」はありません。</translation>
    </message>
    <message>
        <source>A decision is reversed only by a new one.</source>
        <translation>決定事項は、新しい決定事項でのみ覆せます。</translation>
    </message>
    <message>
        <source>Its test must be a new, ordinary file.</source>
        <translation>テストは新規の通常ファイルにする必要があります。</translation>
    </message>
    <message>
        <source>It has not been tried yet. Extract again.</source>
        <translation>まだ試行されていません。もう一度抽出してください。</translation>
    </message>
    <message>
        <source>%1 independent records for it, %2 against.</source>
        <translation>独立した記録は賛成 %1 件、反対 %2 件です。</translation>
    </message>
    <message>
        <source>The block has no rule “%1”.</source>
        <translation>ルールブロックにルール「%1」はありません。</translation>
    </message>
    <message>
        <source>“steward rules” lists them.</source>
        <translation>「steward rules」で一覧を確認できます。</translation>
    </message>
    <message>
        <source>The block is full: it holds %1 rules.</source>
        <translation>ルールブロックがいっぱいです（ルール %1 件）。</translation>
    </message>
    <message>
        <source>Name one to retire with it.</source>
        <translation>代わりに廃止するルールを指定してください。</translation>
    </message>
    <message>
        <source>%1 is retired to make room.</source>
        <translation>空きを作るため、%1 を廃止します。</translation>
    </message>
    <message>
        <source>Count how the team rules have fared</source>
        <translation>チームルールの実績を集計</translation>
    </message>
    <message>
        <source>Push a first commit, then run again.</source>
        <translation>最初のコミットをプッシュしてから、再実行してください。</translation>
    </message>
    <message>
        <source>%1 is not saved as UTF-8 text.</source>
        <translation>%1 は UTF-8 のテキストで保存されていません。</translation>
    </message>
    <message>
        <source>Save or export it that way.</source>
        <translation>その形式で保存するかエクスポートしてください。</translation>
    </message>
    <message>
        <source>%1 has a conflict marker in line %2.</source>
        <translation>%1 の %2 行目に競合マーカーがあります。</translation>
    </message>
    <message>
        <source>Resolve the conflict, and commit.</source>
        <translation>競合を解消してコミットしてください。</translation>
    </message>
    <message>
        <source>%1 has “%2” in line %3, which is not a date, or could be two.</source>
        <translation>%1 の %3 行目の「%2」は、日付でないか、2 通りに解釈できます。</translation>
    </message>
    <message>
        <source>Write it like 2027-01-31.</source>
        <translation>2027-01-31 の形式で書いてください。</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB.</source>
        <translation>%1 は %2 MB を超えています。</translation>
    </message>
    <message>
        <source>Split it.</source>
        <translation>分割してください。</translation>
    </message>
    <message>
        <source>Its newest review comments are missing here.</source>
        <translation>最新のレビューコメントは含まれていません。</translation>
    </message>
    <message>
        <source>There are more review comments than one look reads. The next goes on from %1.</source>
        <translation>レビューコメントが多く、一度には取得できません。次回は %1 から続けます。</translation>
    </message>
    <message>
        <source>%1 is not a .txt, .md or .vtt file.</source>
        <translation>%1 は .txt、.md、.vtt のいずれのファイルでもありません。</translation>
    </message>
    <message>
        <source>Export it as one of those.</source>
        <translation>いずれかの形式でエクスポートしてください。</translation>
    </message>
    <message>
        <source>Say in a sentence what should be done otherwise.</source>
        <translation>どう改めるべきかを 1 文で書いてください。</translation>
    </message>
    <message>
        <source>%1 is outside the repository.</source>
        <translation>%1 はリポジトリの外にあります。</translation>
    </message>
    <message>
        <source>Name a file in it, or none.</source>
        <translation>リポジトリ内のファイルを指定するか、指定を省いてください。</translation>
    </message>
    <message>
        <source>%1 is not a JSON object.</source>
        <translation>%1 は JSON オブジェクトではありません。</translation>
    </message>
    <message>
        <source>In %1, “hooks” must hold a list for each event.</source>
        <translation>%1 の「hooks」には、イベントごとのリストが必要です。</translation>
    </message>
    <message>
        <source>Update PR Steward, or move the file away and extract again.</source>
        <translation>PR Steward を更新するか、ファイルを別の場所へ移動してもう一度抽出してください。</translation>
    </message>
    <message>
        <source>In %1, the entry at line %2 has no instruction.</source>
        <translation>%1 の %2 行目の項目に instruction がありません。</translation>
    </message>
    <message>
        <source>%1 has a stray marker of the rules&apos; block in line %2.</source>
        <translation>%1 の %2 行目に、ルールブロックの余分なマーカーがあります。</translation>
    </message>
    <message>
        <source>Keep one opening and one closing marker.</source>
        <translation>開始と終了のマーカーを 1 つずつにしてください。</translation>
    </message>
    <message>
        <source>In %1, the rules&apos; block that opens in line %2 is not closed.</source>
        <translation>%1 の %2 行目で始まるルールブロックが閉じられていません。</translation>
    </message>
    <message>
        <source>Add the line %1.</source>
        <translation>%1 という行を追加してください。</translation>
    </message>
    <message>
        <source>The rules of %1 are being worked on.</source>
        <translation>%1 のルールは処理中です。</translation>
    </message>
    <message>
        <source>Try again when that has finished.</source>
        <translation>終了してから再試行してください。</translation>
    </message>
    <message>
        <source>Update the team rules</source>
        <translation>チームルールを更新</translation>
    </message>
    <message>
        <source>Each commit is one change to the team rules, with its grounds. Further changes join this pull request while it is open.</source>
        <translation>各コミットはチームルールへの変更 1 件で、その根拠も記載しています。このプルリクエストがオープンの間は、以降の変更もここに追加されます。</translation>
    </message>
    <message>
        <source>No proposal “%1” is on offer.</source>
        <translation>提示中の提案に「%1」はありません。</translation>
    </message>
    <message>
        <source>Nothing was sent: the change is no longer the one that was shown.</source>
        <translation>表示後に変更内容が変わったため、何も送信していません。</translation>
    </message>
    <message>
        <source>Its check ends with %1 on the offending example, not 1. %2</source>
        <translation>違反例でのチェックの終了コードが 1 ではなく %1 でした。%2</translation>
    </message>
    <message>
        <source>Its check ends with %1 on the corrected example, not 0. %2</source>
        <translation>修正例でのチェックの終了コードが 0 ではなく %1 でした。%2</translation>
    </message>
    <message>
        <source>It came without a script and a path inside the repository.</source>
        <translation>スクリプトとリポジトリ内のパスがそろっていません。</translation>
    </message>
    <message>
        <source>judgement</source>
        <translation>判断</translation>
    </message>
    <message>
        <source>check</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>decision</source>
        <translation>決定事項</translation>
    </message>
    <message>
        <source>test</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>No records yet. “steward init --hooks” starts keeping corrections.</source>
        <translation>記録はまだありません。「steward init --hooks」で修正指示の記録を開始できます。</translation>
    </message>
    <message>
        <source>The block holds %1 of at most %2 rules.</source>
        <translation>ルールブロックのルールは %1 件です（上限 %2 件）。</translation>
    </message>
    <message>
        <source>This includes %1, which is not merged yet.</source>
        <translation>未マージの %1 を含みます。</translation>
    </message>
    <message numerus="yes">
        <source>%n proposal(s) on offer.</source>
        <translation>
            <numerusform>提案が %n 件あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for a second record: %1.</source>
        <translation>2 件目の記録待ち: %1 件。</translation>
    </message>
    <message>
        <source>last fired %1</source>
        <translation>最終適用 %1</translation>
    </message>
    <message>
        <source>not fired yet</source>
        <translation>適用実績なし</translation>
    </message>
    <message>
        <source>a person objected there</source>
        <translation>人からの指摘あり</translation>
    </message>
    <message>
        <source>nobody objected</source>
        <translation>人からの指摘なし</translation>
    </message>
    <message>
        <source>Retire the rule %1</source>
        <translation>ルール %1 を廃止</translation>
    </message>
    <message>
        <source>Merge %1 into %2</source>
        <translation>%1 を %2 に統合</translation>
    </message>
    <message>
        <source>Replace %1 with %2</source>
        <translation>%1 を %2 に置き換え</translation>
    </message>
    <message>
        <source>Add the rule %1</source>
        <translation>ルール %1 を追加</translation>
    </message>
    <message>
        <source>Add the check %1</source>
        <translation>チェック %1 を追加</translation>
    </message>
    <message>
        <source>Record the decision %1</source>
        <translation>決定事項 %1 を記録</translation>
    </message>
    <message>
        <source>Add the test %1</source>
        <translation>テスト %1 を追加</translation>
    </message>
    <message>
        <source>The check fails on the offending example and passes on the corrected one.</source>
        <translation>チェックは違反例で失敗し、修正例で成功します。</translation>
    </message>
    <message>
        <source>The test has not been run.</source>
        <translation>テストは実行されていません。</translation>
    </message>
    <message>
        <source>There is no merged change to try it on.</source>
        <translation>試行に使えるマージ済みの変更がありません。</translation>
    </message>
    <message numerus="yes">
        <source>Tried on %n merged change(s).</source>
        <translation>
            <numerusform>マージ済みの変更 %n 件で試行しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It would have fired %n time(s), %1 where a person objected.</source>
        <translation>
            <numerusform>このルールがあれば %n 回適用されていました。うち %1 回は人も指摘した箇所です。</numerusform>
        </translation>
    </message>
    <message>
        <source>The prompt would have %1 characters, and the limit is %2.</source>
        <translation>プロンプトが %1 文字になりますが、上限は %2 文字です。</translation>
    </message>
    <message>
        <source>Fixed by %1.</source>
        <translation>%1 で修正されました。</translation>
    </message>
    <message>
        <source>In %1, the merge writes or deletes %2 lines of its own, and the budget is %3.</source>
        <translation>%1 でマージが独自に %2 行を追加または削除しますが、予算は %3 行です。</translation>
    </message>
    <message>
        <source>%1 has no write access here. Run on this pull request?</source>
        <translation>%1 にはこのリポジトリへの書き込み権限がありません。このプルリクエストで実行しますか？</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>実行する</translation>
    </message>
    <message>
        <source>It starts now, on %1.</source>
        <translation>%1 で今すぐ開始します。</translation>
    </message>
    <message>
        <source>Skip it</source>
        <translation>スキップする</translation>
    </message>
    <message>
        <source>You are asked again after its next push.</source>
        <translation>次のプッシュ後に改めて確認します。</translation>
    </message>
    <message>
        <source>It has the label “%1” already.</source>
        <translation>ラベル「%1」がすでに付いています。</translation>
    </message>
    <message>
        <source>Run it yourself if that is out of date.</source>
        <translation>ラベルが現状に合わない場合は、手動で実行してください。</translation>
    </message>
    <message>
        <source>It is a draft. The countdown begins when it is ready for review.</source>
        <translation>ドラフトです。レビュー可能になるとカウントダウンを開始します。</translation>
    </message>
    <message>
        <source>It starts at %1, so that reviewers can have their say first.</source>
        <translation>レビュアーが先にコメントできるよう、%1 に開始します。</translation>
    </message>
    <message>
        <source>It starts at %1, or once these have reported: %2.</source>
        <translation>%1 になるか、次の報告がそろった時点で開始します: %2。</translation>
    </message>
    <message>
        <source>Today&apos;s runs have reached the daily limit of $%1. This one goes on tomorrow, or when you start it.</source>
        <translation>本日の実行費用が 1 日の上限 $%1 に達しました。この実行は明日、または手動で開始したときに続行します。</translation>
    </message>
    <message>
        <source>You have a pending review on this pull request, and replies would vanish into it.</source>
        <translation>このプルリクエストにはあなたの保留中のレビューがあり、返信がその中に埋もれてしまいます。</translation>
    </message>
    <message>
        <source>Submit or discard it on GitHub, then post again.</source>
        <translation>GitHub でレビューを送信するか破棄してから、もう一度投稿してください。</translation>
    </message>
    <message>
        <source>Posted the summary.</source>
        <translation>概要を投稿しました。</translation>
    </message>
    <message>
        <source>Resolved a thread at %1.</source>
        <translation>%1 のスレッドを解決済みにしました。</translation>
    </message>
    <message>
        <source>Replied at %1.</source>
        <translation>%1 に返信しました。</translation>
    </message>
    <message>
        <source>Posting on the pull request.</source>
        <translation>プルリクエストに投稿しています。</translation>
    </message>
    <message>
        <source>Posting stopped: %1</source>
        <translation>投稿を中断しました: %1</translation>
    </message>
    <message>
        <source>In %1, “%2” must be a number from %3 to %4.</source>
        <translation>%1 の「%2」には %3 から %4 の数値が必要です。</translation>
    </message>
    <message>
        <source>Port %1 of %2 is in use or not yours to take.</source>
        <translation>%2 のポート %1 は使用中か、使用する権限がありません。</translation>
    </message>
    <message>
        <source>Choose another with --port or --bind.</source>
        <translation>--port か --bind で別のものを指定してください。</translation>
    </message>
    <message numerus="yes">
        <source>%n round trip(s)</source>
        <translation>
            <numerusform>手戻り %n 回</numerusform>
        </translation>
    </message>
    <message>
        <source>No bot&apos;s comment has been triaged here yet.</source>
        <translation>ここではまだボットのコメントを選別していません。</translation>
    </message>
    <message>
        <source>The change is in %1. It counts once that is merged.</source>
        <translation>変更は %1 にあります。マージされると有効になります。</translation>
    </message>
    <message>
        <source>Declined. It returns only with new evidence.</source>
        <translation>見送りました。新しい根拠が出た場合にのみ再提案します。</translation>
    </message>
    <message>
        <source>Not offered: %1</source>
        <translation>提案の対象外: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n passage(s) kept.</source>
        <translation>
            <numerusform>文章を %n 件記録しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Git has all the counts already.</source>
        <translation>集計はすべて Git に反映済みです。</translation>
    </message>
    <message>
        <source>Noted in %1.</source>
        <translation>%1 に記録しました。</translation>
    </message>
    <message>
        <source>Wrote %1. Set the repository secrets STEWARD_WEBHOOK_URL and STEWARD_WEBHOOK_SECRET, and commit it.</source>
        <translation>%1 を作成しました。リポジトリのシークレット STEWARD_WEBHOOK_URL と STEWARD_WEBHOOK_SECRET を設定し、このファイルをコミットしてください。</translation>
    </message>
    <message>
        <source>The hook is in %1. Commit them; in Codex, each person trusts it once with /hooks.</source>
        <translation>フックは %1 にあります。これらをコミットしてください。Codex では、各自が /hooks で一度信頼する必要があります。</translation>
    </message>
    <message>
        <source>Nothing is recorded until “steward” is on your PATH.</source>
        <translation>「steward」に PATH が通るまでは何も記録されません。</translation>
    </message>
    <message>
        <source>See one with “steward rules show ID”, then promote or decline it.</source>
        <translation>「steward rules show ID」で内容を確認し、採用（promote）するか見送る（decline）かを選んでください。</translation>
    </message>
    <message>
        <source>“steward rules extract” has the agent read what is new.</source>
        <translation>「steward rules extract」で新しい記録をエージェントに読ませることができます。</translation>
    </message>
    <message>
        <source>%1 is not a GitHub repository that you are logged in to.</source>
        <translation>%1 はログイン済みの GitHub のリポジトリではありません。</translation>
    </message>
    <message>
        <source>No repository is named.</source>
        <translation>リポジトリが指定されていません。</translation>
    </message>
    <message>
        <source>No repository is watched.</source>
        <translation>監視中のリポジトリはありません。</translation>
    </message>
    <message>
        <source>Name one: “steward watch OWNER/REPO”.</source>
        <translation>「steward watch OWNER/REPO」で指定してください。</translation>
    </message>
    <message>
        <source>Watching %1. Pull requests from more than a day before watching began are left alone.</source>
        <translation>%1 を監視しています。監視開始の 1 日前より古いプルリクエストは対象外です。</translation>
    </message>
    <message>
        <source>STEWARD_WEBHOOK_SECRET is not set.</source>
        <translation>STEWARD_WEBHOOK_SECRET が設定されていません。</translation>
    </message>
    <message>
        <source>Set it to a long random text, such as that of “openssl rand -hex 32”.</source>
        <translation>「openssl rand -hex 32」の出力など、長いランダムな文字列を設定してください。</translation>
    </message>
    <message>
        <source>Name each with --allow OWNER/REPO.</source>
        <translation>--allow OWNER/REPO で 1 つずつ指定してください。</translation>
    </message>
    <message>
        <source>Taking POST %1 for %2.</source>
        <translation>%2 用に POST %1 を受け付けています。</translation>
    </message>
    <message>
        <source>%1 raised: %2 accepted, %4 rejected, %5 set aside · %3 found by it alone · %6 duplicated</source>
        <translation>提起 %1 件: 採用 %2、棄却 %4、許容・先送りなど %5 · 単独で検出 %3 · 重複 %6</translation>
    </message>
    <message>
        <source>fixed earlier</source>
        <translation>以前に修正済み</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>%1 (%2), “%3”, is not fixed.</source>
        <translation>%1（%2）「%3」は未修正です。</translation>
    </message>
    <message>
        <source>A test is removed like any other code.</source>
        <translation>テストは通常のコードと同じ方法で削除します。</translation>
    </message>
    <message>
        <source>A note is a correction of up to %1 characters.</source>
        <translation>メモには %1 文字以内の修正指示を書きます。</translation>
    </message>
    <message>
        <source>%1 has no entry that can be read. Each has lines like “instruction: WORDS”.</source>
        <translation>%1 に読み取れる項目がありません。各項目には「instruction: WORDS」形式の行が必要です。</translation>
    </message>
    <message>
        <source>%1 has the rule “%2” a second time in line %3.</source>
        <translation>%1 の %3 行目でルール「%2」が重複しています。</translation>
    </message>
    <message>
        <source>Rename or remove one.</source>
        <translation>どちらかの名前を変更するか、削除してください。</translation>
    </message>
    <message>
        <source>%1 from corrections</source>
        <translation>修正指示 %1 件</translation>
    </message>
    <message>
        <source>%1 from reviews</source>
        <translation>レビュー %1 件</translation>
    </message>
    <message>
        <source>%1 from notes</source>
        <translation>メモ %1 件</translation>
    </message>
    <message>
        <source>%1 from overruling</source>
        <translation>判定の変更 %1 件</translation>
    </message>
    <message numerus="yes">
        <source>%n record(s): %1.</source>
        <translation>
            <numerusform>記録 %n 件: %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not extracted yet: %1.</source>
        <translation>未抽出: %1 件。</translation>
    </message>
    <message>
        <source>It would not have fired.</source>
        <translation>このルールがあっても、適用されることはありませんでした。</translation>
    </message>
    <message>
        <source>A run spends your agent&apos;s quota, and runs this code in the sandbox, with a network during setup. No agent has seen this head.</source>
        <translation>実行するとエージェントの利用枠を消費し、このコードをサンドボックス内で動かします（セットアップ中はネットワークあり）。このヘッドはまだエージェントに渡していません。</translation>
    </message>
    <message>
        <source>%1 runs have started by themselves today, which is the limit. This one starts tomorrow, or when you start it.</source>
        <translation>本日の自動実行が上限の %1 回に達しました。この実行は明日始まります。手動でも開始できます。</translation>
    </message>
    <message>
        <source>fired: %1, objections: %2</source>
        <translation>適用 %1 回、異議 %2 件</translation>
    </message>
    <message>
        <source>%1 is not watched.</source>
        <translation>%1 は監視されていません。</translation>
    </message>
    <message>
        <source>Not followed</source>
        <translation>対応しなかった指摘</translation>
    </message>
    <message>
        <source>The label was left as it is: changing it takes triage rights.</source>
        <translation>ラベルは変更していません。変更にはトリアージ権限が必要です。</translation>
    </message>
    <message>
        <source>Not followed: %1</source>
        <translation>未対応: %1</translation>
    </message>
    <message>
        <source>Untested here: only hosted checks have passed</source>
        <translation>手元では未テスト: CIチェックのみ成功しています</translation>
    </message>
    <message>
        <source>Untested but for its probes: no check has passed</source>
        <translation>プローブ以外は未テスト: 成功したチェックはありません</translation>
    </message>
    <message>
        <source>Untested: no check has passed on this change</source>
        <translation>未テスト: この変更で成功したチェックはありません</translation>
    </message>
    <message>
        <source>%1 requested changes, and must look again</source>
        <translation>%1 が変更を要求しており、再レビューが必要です</translation>
    </message>
    <message numerus="yes">
        <source>%n new comment(s) unread</source>
        <translation>
            <numerusform>未読の新しいコメントが %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>No longer ready</source>
        <translation>マージ可能ではなくなりました</translation>
    </message>
    <message>
        <source>not acted on</source>
        <translation>対応なし</translation>
    </message>
    <message>
        <source>%1: “%2”, %3. %4</source>
        <translation>%1: 「%2」、%3。%4</translation>
    </message>
    <message numerus="yes">
        <source>%n more from %1.</source>
        <translation>
            <numerusform>%1 からほかに %n 件。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2), “%3”, is real and was allowed: %4</source>
        <translation>%1（%2）「%3」は実在しますが、許容されました: %4</translation>
    </message>
    <message>
        <source>Rejected by reading alone, though grave if true: %1.</source>
        <translation>事実なら重大ですが、コードを読んだだけで却下しました: %1。</translation>
    </message>
    <message>
        <source>Ran on the head before, but did not start on this one: %1.</source>
        <translation>前のヘッドでは実行されましたが、このヘッドでは開始されませんでした: %1。</translation>
    </message>
    <message>
        <source>these paths match no file; put &quot;*&quot; before those that start with !</source>
        <translation>これらのパスはどのファイルにも一致しません。! で始まるものの前に &quot;*&quot; を置いてください</translation>
    </message>
    <message>
        <source>a text that starts with ! must stand in quotes</source>
        <translation>! で始まるテキストは引用符で囲んでください</translation>
    </message>
    <message>
        <source>The agent wants to allow a %1 finding, but quotes neither the description nor any text from before this change that allows it.</source>
        <translation>エージェントは %1 の指摘を許容しようとしていますが、根拠として説明文も変更前の記述も引用していません。</translation>
    </message>
    <message>
        <source>%1 requested changes, and has not looked again.</source>
        <translation>%1 が変更を要求し、まだ再レビューしていません。</translation>
    </message>
    <message>
        <source>%1 requested changes, and not all of that is done.</source>
        <translation>%1 が変更を要求しており、未対応のものがあります。</translation>
    </message>
    <message>
        <source>Still running on %1: %2.</source>
        <translation>%1 で実行中: %2。</translation>
    </message>
    <message>
        <source>The pull request does not show %1 yet.</source>
        <translation>プルリクエストにまだ %1 が反映されていません。</translation>
    </message>
    <message>
        <source>Conflicts with the base.</source>
        <translation>ベースと競合しています。</translation>
    </message>
    <message>
        <source>It is not waiting to be merged.</source>
        <translation>マージ待ちの状態ではありません。</translation>
    </message>
    <message>
        <source>It would merge #%1 of its stack too; merge that first</source>
        <translation>同じスタックの #%1 もマージされるため、先にそちらをマージしてください</translation>
    </message>
    <message>
        <source>A later run has taken over.</source>
        <translation>後の実行が引き継ぎました。</translation>
    </message>
    <message>
        <source>Run it again, or wait: it is ready once that has cleared.</source>
        <translation>再実行するか、お待ちください。原因が解消されればマージ可能に戻ります。</translation>
    </message>
    <message>
        <source>The label “%1” could not be changed. Run again.</source>
        <translation>ラベル「%1」を変更できませんでした。再実行してください。</translation>
    </message>
    <message>
        <source>%1 gave up on a request as too costly.</source>
        <translation>%1 が、負荷が高すぎるとしてリクエストを打ち切りました。</translation>
    </message>
    <message>
        <source>The extraction has reached its cost limit of $%1.</source>
        <translation>抽出が費用の上限 $%1 に達しました。</translation>
    </message>
    <message>
        <source>Run it again to go on from there.</source>
        <translation>再実行すると続きから進みます。</translation>
    </message>
    <message>
        <source>Remembered for these failures while they last, and logged as a risk each time.</source>
        <translation>同じ失敗が続く間は記憶され、毎回リスクとして記録されます。</translation>
    </message>
    <message>
        <source>Take the fix back</source>
        <translation>修正を取り消す</translation>
    </message>
    <message>
        <source>The agent plans again, and is told of this.</source>
        <translation>エージェントにこの件を伝え、計画し直します。</translation>
    </message>
    <message>
        <source>“%1” fails on the base branch too, but not in the same way. What now?</source>
        <translation>「%1」はベースブランチでも失敗しますが、失敗の内容が異なります。どうしますか？</translation>
    </message>
    <message>
        <source>Here: %1
On the base: %2</source>
        <translation>この変更: %1
ベース: %2</translation>
    </message>
    <message>
        <source>It says too little to tell whether the failures are the same, so you are asked for each change.</source>
        <translation>出力が少なく同じ失敗かどうか判別できないため、変更のたびに確認します。</translation>
    </message>
    <message>
        <source>The rest of the team&apos;s guidance was used.</source>
        <translation>チームの指針の残りの部分は使用しました。</translation>
    </message>
    <message>
        <source>Only the first %1 characters of %2 were used.</source>
        <translation>%2 は先頭の %1 文字だけを使用しました。</translation>
    </message>
    <message>
        <source>Git has no name and address for you. Who makes the commit?</source>
        <translation>gitに名前とメールアドレスが設定されていません。誰の名前でコミットしますか？</translation>
    </message>
    <message>
        <source>To commit as yourself, set “user.name” and “user.email” with “git config --global”.</source>
        <translation>自分の名前でコミットするには、「git config --global」で「user.name」と「user.email」を設定してください。</translation>
    </message>
    <message>
        <source>For when you have set them.</source>
        <translation>設定を終えてから選んでください。</translation>
    </message>
    <message>
        <source>Commit as PR Steward</source>
        <translation>PR Steward としてコミット</translation>
    </message>
    <message>
        <source>This repository&apos;s fixes are by %1.</source>
        <translation>このリポジトリの修正は %1 の名前で行います。</translation>
    </message>
    <message>
        <source>This repository&apos;s commits are signed off. Sign off the steward&apos;s too?</source>
        <translation>このリポジトリのコミットにはサインオフがあります。Stewardのコミットにも付けますか？</translation>
    </message>
    <message>
        <source>The answer holds for this repository.</source>
        <translation>回答はこのリポジトリで記憶されます。</translation>
    </message>
    <message>
        <source>Sign off</source>
        <translation>サインオフする</translation>
    </message>
    <message>
        <source>Each commit ends with “Signed-off-by: %1”.</source>
        <translation>各コミットの末尾に「Signed-off-by: %1」を付けます。</translation>
    </message>
    <message>
        <source>Don&apos;t sign off</source>
        <translation>サインオフしない</translation>
    </message>
    <message>
        <source>A DCO check would fail on them.</source>
        <translation>DCOチェックがあれば失敗します。</translation>
    </message>
    <message>
        <source>%1 is stored through the git filter “%2”, so only a person can change it.</source>
        <translation>%1 はgitフィルター「%2」を通して保存されるため、人が変更する必要があります。</translation>
    </message>
    <message>
        <source>%1 would be committed without your git filter “%2”.</source>
        <translation>%1 は、設定済みのgitフィルター「%2」を通さずにコミットされます。</translation>
    </message>
    <message>
        <source>GitHub sees a conflict that git does not. What now?</source>
        <translation>gitでは競合がないのに、GitHubは競合ありとしています。どうしますか？</translation>
    </message>
    <message>
        <source>%1 names nothing to change.</source>
        <translation>%1 は変更点を挙げていません。</translation>
    </message>
    <message>
        <source>%1 requested changes that were not made in full. What now?</source>
        <translation>%1 が要求した変更に、未対応のものがあります。どうしますか？</translation>
    </message>
    <message>
        <source>Leave it to %1</source>
        <translation>%1 に任せる</translation>
    </message>
    <message>
        <source>The run ends without the label. What it pushed stays.</source>
        <translation>ラベルを付けずに終了します。プッシュ済みのものは残ります。</translation>
    </message>
    <message>
        <source>For when they have approved, or their review is dismissed.</source>
        <translation>承認された後か、レビューが取り下げられた後に選んでください。</translation>
    </message>
    <message>
        <source>Took the label off.</source>
        <translation>ラベルを外しました。</translation>
    </message>
    <message>
        <source>With %1 as before, “%2” fails:</source>
        <translation>%1 を元に戻すと、「%2」が失敗します:</translation>
    </message>
    <message>
        <source>The fix passes only because it changes %1. Were those tests wrong?</source>
        <translation>この修正は %1 を変更したために成功しています。元のテストが誤っていましたか？</translation>
    </message>
    <message>
        <source>No, take the fix back</source>
        <translation>いいえ、修正を取り消す</translation>
    </message>
    <message>
        <source>Yes, keep the change</source>
        <translation>はい、変更を残す</translation>
    </message>
    <message>
        <source>The fix changes %1, and fails those tests as they were.</source>
        <translation>この修正は %1 を変更しており、元のテストでは失敗します。</translation>
    </message>
    <message>
        <source>Auto-merge is on, so GitHub would merge the fix before anyone has seen it.</source>
        <translation>自動マージが有効なため、誰も見ないうちに修正がマージされます。</translation>
    </message>
    <message>
        <source>The push costs the approval of %1.</source>
        <translation>プッシュすると %1 の承認が取り消されます。</translation>
    </message>
    <message>
        <source>The push may cost the approval of %1; only an admin can read that rule.</source>
        <translation>プッシュすると %1 の承認が取り消される可能性があります。この規則は管理者しか読めません。</translation>
    </message>
    <message>
        <source>The steward has pushed to this pull request %1 times already.</source>
        <translation>Stewardはこのプルリクエストにすでに %1 回プッシュしています。</translation>
    </message>
    <message>
        <source>It is in the merge queue, which refuses pushes and would merge it without the fix.</source>
        <translation>マージキューに入っているためプッシュできず、修正なしでマージされます。</translation>
    </message>
    <message>
        <source>Take it out of the queue, then push</source>
        <translation>キューから外してプッシュ</translation>
    </message>
    <message>
        <source>It loses its place there.</source>
        <translation>キューでの順番は失われます。</translation>
    </message>
    <message>
        <source>Push, and let it merge</source>
        <translation>プッシュしてマージさせる</translation>
    </message>
    <message>
        <source>GitHub merges it once its rules are met.</source>
        <translation>規則を満たした時点でGitHubがマージします。</translation>
    </message>
    <message>
        <source>Turn auto-merge off, then push</source>
        <translation>自動マージを無効にしてプッシュ</translation>
    </message>
    <message>
        <source>You merge it yourself, after reading the log.</source>
        <translation>ログを読んだ後、自分でマージします。</translation>
    </message>
    <message>
        <source>Whoever pushes last can&apos;t be the one who approves.</source>
        <translation>最後にプッシュした人は承認できません。</translation>
    </message>
    <message>
        <source>Taking it out of the merge queue, as you chose.</source>
        <translation>選択に従い、マージキューから外します。</translation>
    </message>
    <message>
        <source>Turning auto-merge off, as you chose.</source>
        <translation>選択に従い、自動マージを無効にします。</translation>
    </message>
    <message>
        <source>The fix was pushed under your name, so the rules want someone else&apos;s approval.</source>
        <translation>修正はあなたの名前でプッシュされたため、規則により別の人の承認が必要です。</translation>
    </message>
    <message>
        <source>A bot raised it after the pull request was ready, and it is no reproduced P0 or P1.</source>
        <translation>マージ可能になった後のボットの指摘で、再現されたP0やP1ではありません。</translation>
    </message>
    <message>
        <source>In %1, “%2” is no setting, and has no effect. Check its spelling.</source>
        <translation>%1 の「%2」という設定はなく、効果がありません。綴りを確認してください。</translation>
    </message>
    <message>
        <source>That was so at %1; its current state can&apos;t be read: %2</source>
        <translation>これは %1 時点の状態です。現在の状態は取得できません: %2</translation>
    </message>
    <message>
        <source>What you say when an agent reworks a file is now kept. Short, plain words go to .ai/corrections, and are pushed with the branch. All else stays on this machine.</source>
        <translation>エージェントがファイルを直すときの発言が記録されるようになりました。短く平易なものは .ai/corrections に入り、ブランチと一緒にプッシュされます。それ以外はこのマシンにだけ残ります。</translation>
    </message>
    <message>
        <source>The agent allowed %1, a %2 problem</source>
        <translation>エージェントが %2 の問題 %1 を許容しました</translation>
    </message>
    <message>
        <source>The fix broke the probe of %1, and the agent rewrote it.</source>
        <translation>修正により %1 のプローブが動かなくなり、エージェントが書き直しました。</translation>
    </message>
    <message>
        <source>The branch is behind its base, and the checks ran on it without the base&apos;s newer commits.</source>
        <translation>ブランチはベースより古く、チェックはベースの新しいコミットを含めずに実行されました。</translation>
    </message>
    <message>
        <source>The base was rewritten, so the pull request now brings commits that were not reviewed.</source>
        <translation>ベースが書き換えられたため、レビューされていないコミットがプルリクエストに含まれています。</translation>
    </message>
    <message>
        <source>The description no longer says what allowed %1.</source>
        <translation>%1 を許容した根拠が説明文からなくなりました。</translation>
    </message>
    <message>
        <source>A check was added since the audit: %1</source>
        <translation>監査後にチェックが追加されました: %1</translation>
    </message>
    <message>
        <source>What it does: %1</source>
        <translation>内容: %1</translation>
    </message>
    <message>
        <source>No longer open</source>
        <translation>すでに閉じられています</translation>
    </message>
    <message>
        <source>Its base is now %1, which this audit does not cover.</source>
        <translation>ベースが %1 に変わりました。この監査の対象外です。</translation>
    </message>
    <message>
        <source>The agent rejected this change earlier: %1</source>
        <translation>エージェントは以前この変更を却下しました: %1</translation>
    </message>
    <message>
        <source>The fix broke the first probe of %1: read its evidence</source>
        <translation>修正により %1 の最初のプローブが動かなくなりました。証拠を確認してください</translation>
    </message>
</context>
<context>
    <name>steward::ActivityPane</name>
    <message>
        <source>Activity</source>
        <translation>動作状況</translation>
    </message>
    <message>
        <source>What the agent and the checks do appears here.</source>
        <translation>エージェントとチェックの動作がここに表示されます。</translation>
    </message>
    <message>
        <source>no cost reported</source>
        <translation>費用の報告なし</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) of %1</source>
        <translation>
            <numerusform>%1 で %n ターン</numerusform>
        </translation>
    </message>
    <message>
        <source>No agent has worked on it yet.</source>
        <translation>エージェントはまだ作業していません。</translation>
    </message>
</context>
<context>
    <name>steward::AskCard</name>
    <message>
        <source>Ask</source>
        <translation>確認事項</translation>
    </message>
    <message>
        <source>Grounds</source>
        <translation>根拠</translation>
    </message>
    <message>
        <source>Answer in your own words…</source>
        <translation>自由記述で回答…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>推奨</translation>
    </message>
    <message>
        <source>Answering “%1” in %2 s</source>
        <translation>%2 秒後に「%1」と回答します</translation>
    </message>
    <message>
        <source>Answered “%1”</source>
        <translation>「%1」と回答済み</translation>
    </message>
</context>
<context>
    <name>steward::AuditPane</name>
    <message>
        <source>Conclusion</source>
        <translation>結論</translation>
    </message>
    <message>
        <source>Find in the log</source>
        <translation>ログ内を検索</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>The audit log appears here once a run has started.</source>
        <translation>実行を開始すると、監査ログがここに表示されます。</translation>
    </message>
    <message>
        <source>Audit log</source>
        <translation>監査ログ</translation>
    </message>
    <message>
        <source>Export the audit log</source>
        <translation>監査ログをエクスポート</translation>
    </message>
</context>
<context>
    <name>steward::BudgetMeter</name>
    <message>
        <source>Budget</source>
        <translation>予算</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n line(s) in the budget</source>
        <translation>
            <numerusform>予算 %n 行中 %1 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n file(s)</source>
        <translation>
            <numerusform>%n ファイル中 %1 ファイル</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>steward::ChangesPane</name>
    <message>
        <source>Which changes</source>
        <translation>表示する変更</translation>
    </message>
    <message>
        <source>Since the audit</source>
        <translation>監査以降</translation>
    </message>
    <message>
        <source>Steward&apos;s changes</source>
        <translation>スチュワードの変更</translation>
    </message>
    <message>
        <source>Whole pull request</source>
        <translation>プルリクエスト全体</translation>
    </message>
    <message>
        <source>Fetching…</source>
        <translation>取得中…</translation>
    </message>
</context>
<context>
    <name>steward::ConfirmDialog</name>
    <message>
        <source>Go back</source>
        <translation>戻る</translation>
    </message>
</context>
<context>
    <name>steward::Desktop</name>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
</context>
<context>
    <name>steward::DiffPane</name>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Changed files</source>
        <translation>変更ファイル</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>左右に表示</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>折り返し</translation>
    </message>
    <message>
        <source>Next change</source>
        <translation>次の変更</translation>
    </message>
    <message>
        <source>Previous change</source>
        <translation>前の変更</translation>
    </message>
    <message>
        <source>Next file</source>
        <translation>次のファイル</translation>
    </message>
    <message>
        <source>Previous file</source>
        <translation>前のファイル</translation>
    </message>
    <message>
        <source>Show the whole file</source>
        <translation>ファイル全体を表示</translation>
    </message>
    <message>
        <source>Mark as viewed</source>
        <translation>確認済みにする</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>No file differs.</source>
        <translation>差分のあるファイルはありません。</translation>
    </message>
</context>
<context>
    <name>steward::DiffView</name>
    <message>
        <source>Diff</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>no image</source>
        <translation>画像なし</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>変更前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>変更後</translation>
    </message>
</context>
<context>
    <name>steward::EvidencePane</name>
    <message>
        <source>matches %1</source>
        <translation>%1 と一致</translation>
    </message>
    <message>
        <source>not in the file</source>
        <translation>ファイル内に該当なし</translation>
    </message>
    <message>
        <source>open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>再実行</translation>
    </message>
    <message>
        <source>Show in diff</source>
        <translation>差分で表示</translation>
    </message>
    <message>
        <source>Overrule…</source>
        <translation>判定を変更…</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>根拠</translation>
    </message>
    <message>
        <source>Rule it %1</source>
        <translation>「%1」と判定</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>実行中…</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>影響</translation>
    </message>
    <message>
        <source>Why %1</source>
        <translation>%1の理由</translation>
    </message>
    <message>
        <source>Resolved when</source>
        <translation>解決条件</translation>
    </message>
    <message>
        <source>Just now</source>
        <translation>たった今</translation>
    </message>
    <message>
        <source>None that the app could check.</source>
        <translation>アプリで確認できるものはありません。</translation>
    </message>
    <message>
        <source>Raised by</source>
        <translation>提起者</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>プローブ</translation>
    </message>
    <message>
        <source>Team rule</source>
        <translation>チームルール</translation>
    </message>
</context>
<context>
    <name>steward::FindingsPane</name>
    <message>
        <source>Filter findings</source>
        <translation>指摘を絞り込み</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>指摘</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>並び順</translation>
    </message>
    <message>
        <source>By number</source>
        <translation>番号順</translation>
    </message>
    <message>
        <source>By priority</source>
        <translation>優先度順</translation>
    </message>
    <message>
        <source>By verdict</source>
        <translation>判定順</translation>
    </message>
    <message>
        <source>By file</source>
        <translation>ファイル順</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>一致するものはありません。</translation>
    </message>
    <message>
        <source>No problem was found.</source>
        <translation>問題は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Findings appear here once a run has triaged the comments.</source>
        <translation>実行でコメントが選別されると、指摘がここに表示されます。</translation>
    </message>
</context>
<context>
    <name>steward::InboxModel</name>
    <message>
        <source>queued</source>
        <translation>順番待ち</translation>
    </message>
    <message>
        <source>1 question</source>
        <translation>質問 1 件</translation>
    </message>
    <message>
        <source>no change needed</source>
        <translation>変更不要</translation>
    </message>
    <message>
        <source>%1 fixed</source>
        <translation>%1 件修正</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>要対応</translation>
    </message>
    <message>
        <source>Ready to merge</source>
        <translation>マージ可能</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>ブロック中</translation>
    </message>
    <message>
        <source>Changed since its audit</source>
        <translation>監査後に変更あり</translation>
    </message>
    <message>
        <source>Not run yet</source>
        <translation>未実行</translation>
    </message>
    <message>
        <source>starts in %1</source>
        <translation>あと %1 で開始</translation>
    </message>
    <message>
        <source>Starting by itself</source>
        <translation>自動開始待ち</translation>
    </message>
</context>
<context>
    <name>steward::InboxPane</name>
    <message>
        <source>Filter or paste a PR link</source>
        <translation>絞り込み / PR リンクを貼り付け</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>受信トレイ</translation>
    </message>
    <message>
        <source>Not synced</source>
        <translation>未同期</translation>
    </message>
    <message>
        <source>Synced at %1</source>
        <translation>%1 に同期</translation>
    </message>
    <message>
        <source>Syncing…</source>
        <translation>同期中…</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>No open pull requests.</source>
        <translation>オープンなプルリクエストはありません。</translation>
    </message>
    <message>
        <source>Press Enter to open this link.</source>
        <translation>Enter キーでこのリンクを開きます。</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>一致するものはありません。</translation>
    </message>
</context>
<context>
    <name>steward::MainWindow</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Open the sample project</source>
        <translation>サンプルプロジェクトを開く</translation>
    </message>
    <message>
        <source>Five pull requests to try it on. Needs no account and no model.</source>
        <translation>5 件のプルリクエストで試せます。アカウントもモデルも不要です。</translation>
    </message>
    <message>
        <source>Add a GitHub repository…</source>
        <translation>GitHub リポジトリを追加…</translation>
    </message>
    <message>
        <source>Lists its open pull requests. Uses your gh login, or GH_TOKEN.</source>
        <translation>オープンなプルリクエストを一覧表示します。gh のログインか GH_TOKEN を使用します。</translation>
    </message>
    <message>
        <source>Add a GitHub repository</source>
        <translation>GitHub リポジトリを追加</translation>
    </message>
    <message>
        <source>Its link, or OWNER/REPO:</source>
        <translation>リンクまたは OWNER/REPO:</translation>
    </message>
    <message>
        <source>Open a local repository…</source>
        <translation>ローカルリポジトリを開く…</translation>
    </message>
    <message>
        <source>Treats each branch as a pull request against the main branch.</source>
        <translation>各ブランチをメインブランチへのプルリクエストとして扱います。</translation>
    </message>
    <message>
        <source>Open a local repository</source>
        <translation>ローカルリポジトリを開く</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>設定…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>&amp;Pull request</source>
        <translation>プルリクエスト(&amp;P)</translation>
    </message>
    <message>
        <source>Export the audit log…</source>
        <translation>監査ログをエクスポート…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Filter or paste a PR link</source>
        <translation>絞り込み / PR リンクを貼り付け</translation>
    </message>
    <message>
        <source>Next pull request</source>
        <translation>次のプルリクエスト</translation>
    </message>
    <message>
        <source>Previous pull request</source>
        <translation>前のプルリクエスト</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Commands…</source>
        <translation>コマンド…</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>Team rules</source>
        <translation>チームルール</translation>
    </message>
    <message>
        <source>Reviewers</source>
        <translation>レビュアー</translation>
    </message>
</context>
<context>
    <name>steward::PlanPane</name>
    <message>
        <source>Plan</source>
        <translation>計画</translation>
    </message>
    <message>
        <source>Root cause</source>
        <translation>根本原因</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>除外した指摘</translation>
    </message>
    <message>
        <source>Turned down</source>
        <translation>見送った案</translation>
    </message>
    <message>
        <source>Taken back</source>
        <translation>取り消した修正</translation>
    </message>
    <message>
        <source>Will not add</source>
        <translation>追加しないもの</translation>
    </message>
    <message>
        <source>Nothing needed a fix, so there is no plan.</source>
        <translation>修正が不要だったため、計画はありません。</translation>
    </message>
    <message>
        <source>A plan appears here if a run finds something to fix.</source>
        <translation>実行で修正すべき点が見つかると、計画がここに表示されます。</translation>
    </message>
</context>
<context>
    <name>steward::PostDialog</name>
    <message>
        <source>One comment with the conclusion, edited in place</source>
        <translation>結論のコメント 1 件（以降は同じコメントを更新）</translation>
    </message>
    <message>
        <source>A reply with evidence on each open thread</source>
        <translation>未解決の各スレッドに根拠付きで返信</translation>
    </message>
    <message>
        <source>Resolve the threads that are fixed</source>
        <translation>修正済みのスレッドを解決済みにする</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Post now</source>
        <translation>今すぐ投稿</translation>
    </message>
    <message>
        <source>Post on %1</source>
        <translation>%1 に投稿</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>It is posted under your name.</source>
        <translation>あなたの名前で投稿されます。</translation>
    </message>
    <message>
        <source>There is nothing of that to post.</source>
        <translation>該当する投稿内容はありません。</translation>
    </message>
    <message>
        <source>New comment</source>
        <translation>新しいコメント</translation>
    </message>
    <message>
        <source>Your comment, edited</source>
        <translation>自分のコメントを更新</translation>
    </message>
    <message>
        <source>Reply at %1</source>
        <translation>%1 に返信</translation>
    </message>
    <message>
        <source>Resolve the thread at %1</source>
        <translation>%1 のスレッドを解決済みにする</translation>
    </message>
</context>
<context>
    <name>steward::PullHeader</name>
    <message>
        <source>head %1</source>
        <translation>ヘッド %1</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n ファイル</numerusform>
        </translation>
    </message>
    <message>
        <source>dry run</source>
        <translation>ドライラン</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Dry run</source>
        <translation>ドライラン</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>最初からやり直す</translation>
    </message>
    <message>
        <source>Stop run</source>
        <translation>実行を停止</translation>
    </message>
    <message>
        <source>Send back…</source>
        <translation>差し戻し…</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>マージ</translation>
    </message>
    <message>
        <source>Push and open a pull request</source>
        <translation>プッシュしてプルリクエストを作成</translation>
    </message>
    <message>
        <source>Open on GitHub</source>
        <translation>GitHub で開く</translation>
    </message>
    <message>
        <source>Merge method</source>
        <translation>マージ方法</translation>
    </message>
    <message>
        <source>Squash and merge %1</source>
        <translation>%1 をスカッシュしてマージ</translation>
    </message>
    <message>
        <source>Rebase and merge %1</source>
        <translation>%1 をリベースしてマージ</translation>
    </message>
    <message>
        <source>Add %1 to the merge queue</source>
        <translation>%1 をマージキューに追加</translation>
    </message>
    <message>
        <source>Merge %1</source>
        <translation>%1 をマージ</translation>
    </message>
    <message>
        <source>Run %1 selected</source>
        <translation>選択した %1 件を実行</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>再実行</translation>
    </message>
    <message>
        <source>Post…</source>
        <translation>投稿…</translation>
    </message>
    <message>
        <source>Start now</source>
        <translation>今すぐ開始</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
</context>
<context>
    <name>steward::PullPage</name>
    <message>
        <source>Sample project: the agent&apos;s answers are scripted. Tests, probes and pushes really run.</source>
        <translation>サンプルプロジェクト: エージェントの応答はスクリプトによるものです。テスト、プローブ、プッシュは実際に行われます。</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>実行履歴</translation>
    </message>
    <message>
        <source>Send back</source>
        <translation>差し戻し</translation>
    </message>
    <message>
        <source>What should it look at again? Your note is triaged like a comment.</source>
        <translation>何を見直しますか？メモはコメントと同様に選別されます。</translation>
    </message>
    <message>
        <source>Latest run</source>
        <translation>最新の実行</translation>
    </message>
    <message>
        <source>Run %1, %2</source>
        <translation>実行 %1、%2</translation>
    </message>
    <message>
        <source>Stop this run?</source>
        <translation>この実行を停止しますか？</translation>
    </message>
    <message>
        <source>It can&apos;t be resumed. What it has pushed stays, and nothing more is pushed.</source>
        <translation>再開はできません。プッシュ済みのものは残り、これ以上はプッシュされません。</translation>
    </message>
    <message>
        <source>Stop it</source>
        <translation>停止する</translation>
    </message>
    <message>
        <source>Merge over this?</source>
        <translation>このままマージしますか？</translation>
    </message>
    <message>
        <source>The audit does not settle what is below.</source>
        <translation>以下の内容は監査で解決されていません。</translation>
    </message>
    <message>
        <source>Merge anyway</source>
        <translation>それでもマージ</translation>
    </message>
</context>
<context>
    <name>steward::PullTabs</name>
    <message>
        <source>Audit log</source>
        <translation>監査ログ</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>指摘</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>計画</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>動作状況</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>ビュー</translation>
    </message>
</context>
<context>
    <name>steward::RepositoriesPage</name>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>追加…</translation>
    </message>
    <message>
        <source>Insert the template</source>
        <translation>テンプレートを挿入</translation>
    </message>
    <message>
        <source>Save contract</source>
        <translation>コントラクトを保存</translation>
    </message>
    <message>
        <source>Repositories</source>
        <translation>リポジトリ</translation>
    </message>
    <message>
        <source>Private contract</source>
        <translation>個人用コントラクト</translation>
    </message>
    <message>
        <source>Your private contract. It wins over .steward/PROJECT.md on the base branch; leave it empty to use that.</source>
        <translation>個人用のコントラクトです。ベースブランチの .steward/PROJECT.md より優先されます。そちらを使う場合は空のままにしてください。</translation>
    </message>
    <message>
        <source>Not saved yet.</source>
        <translation>まだ保存されていません。</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>保存しました。</translation>
    </message>
    <message>
        <source>Watch: start runs on new pull requests, and extract rules weekly</source>
        <translation>監視: 新しいプルリクエストで実行を開始し、毎週ルールを抽出</translation>
    </message>
</context>
<context>
    <name>steward::RulesModel</name>
    <message>
        <source>Proposals</source>
        <translation>提案</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Corrected files</source>
        <translation>修正指示のあったファイル</translation>
    </message>
</context>
<context>
    <name>steward::RulesPane</name>
    <message>
        <source>open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Fails on</source>
        <translation>失敗する例</translation>
    </message>
    <message>
        <source>Passes on</source>
        <translation>成功する例</translation>
    </message>
    <message>
        <source>For</source>
        <translation>賛成</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>反対</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>試行</translation>
    </message>
    <message>
        <source>The change</source>
        <translation>変更内容</translation>
    </message>
    <message>
        <source>added %1</source>
        <translation>%1 に追加</translation>
    </message>
    <message>
        <source>Drawn from</source>
        <translation>元になった記録</translation>
    </message>
    <message>
        <source>Fired by</source>
        <translation>適用元</translation>
    </message>
    <message>
        <source>Objected to by</source>
        <translation>異議の提起元</translation>
    </message>
    <message>
        <source>Team rules</source>
        <translation>チームルール</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>根拠</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>見送る</translation>
    </message>
    <message>
        <source>Rule to retire</source>
        <translation>廃止するルール</translation>
    </message>
    <message>
        <source>Choose a rule to retire…</source>
        <translation>廃止するルールを選択…</translation>
    </message>
    <message>
        <source>Retire %1</source>
        <translation>%1 を廃止</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>廃止</translation>
    </message>
    <message>
        <source>Promote</source>
        <translation>採用</translation>
    </message>
</context>
<context>
    <name>steward::ScoreChart</name>
    <message>
        <source>Found by it alone</source>
        <translation>単独で検出</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>棄却</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>許容・先送りなど</translation>
    </message>
    <message>
        <source>Reviewer scorecard</source>
        <translation>レビュアーの成績表</translation>
    </message>
    <message>
        <source>Accepted, but duplicated</source>
        <translation>採用（重複あり）</translation>
    </message>
</context>
<context>
    <name>steward::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>General</source>
        <translation>一般</translation>
    </message>
    <message>
        <source>Repositories and contracts</source>
        <translation>リポジトリとコントラクト</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Another program</source>
        <translation>その他のプログラム</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>デスクトップに合わせる</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Its full path</source>
        <translation>フルパス</translation>
    </message>
    <message>
        <source>The agent&apos;s own default</source>
        <translation>エージェントの既定値</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>エージェント</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>プログラム</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Language (from the next start)</source>
        <translation>言語（次回起動時から）</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>再確認</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>このマシン</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>確認中…</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>サンドボックス</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>ストレージ</translation>
    </message>
    <message>
        <source>A contract has not been saved.</source>
        <translation>保存していないコントラクトがあります。</translation>
    </message>
    <message>
        <source>Runs at once</source>
        <translation>同時実行数</translation>
    </message>
    <message>
        <source>Minutes before a run starts by itself</source>
        <translation>自動実行までの待ち時間（分）</translation>
    </message>
    <message>
        <source>Most such runs in a day</source>
        <translation>1 日の自動実行回数の上限</translation>
    </message>
    <message>
        <source>Daily cost that stops them, in US dollars</source>
        <translation>自動実行を止める 1 日の費用（米ドル）</translation>
    </message>
</context>
<context>
    <name>steward::StageBar</name>
    <message>
        <source>Stages</source>
        <translation>ステージ</translation>
    </message>
</context>
<context>
    <name>steward::StatusCard</name>
    <message>
        <source>Status</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Not run yet</source>
        <translation>未実行</translation>
    </message>
    <message>
        <source>A run reads every comment, checks which are real, and pushes one small, verified fix if any is needed.</source>
        <translation>実行すると、すべてのコメントを読んで実際の問題かどうかを確かめ、必要なら検証済みの小さな修正を 1 つプッシュします。</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>順番待ち</translation>
    </message>
    <message>
        <source>It starts when one of the running pull requests finishes or has to wait.</source>
        <translation>実行中のプルリクエストのいずれかが完了するか待機に入ると開始します。</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>開始中…</translation>
    </message>
    <message>
        <source>Risk: %1</source>
        <translation>リスク: %1</translation>
    </message>
    <message>
        <source>Not checked: %1</source>
        <translation>未確認: %1</translation>
    </message>
    <message>
        <source>Root cause: %1</source>
        <translation>根本原因: %1</translation>
    </message>
    <message>
        <source>Audited; checking that it still holds…</source>
        <translation>監査済み、現在も有効か確認中…</translation>
    </message>
    <message>
        <source>Audited, but its current state can&apos;t be read</source>
        <translation>監査済み、現在の状態は取得不可</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>マージ済み</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>クローズ済み</translation>
    </message>
    <message>
        <source>In the merge queue; not merged yet</source>
        <translation>マージキューで待機中（未マージ）</translation>
    </message>
    <message>
        <source>This can&apos;t be merged now</source>
        <translation>現在はマージできません</translation>
    </message>
    <message>
        <source>The audit log lists more that people asked for and did not get.</source>
        <translation>対応しなかったほかの要望は、監査ログにあります。</translation>
    </message>
</context>
<context>
    <name>steward::TeamPage</name>
    <message>
        <source>Send the counts</source>
        <translation>集計を送信</translation>
    </message>
    <message>
        <source>Import notes…</source>
        <translation>メモをインポート…</translation>
    </message>
    <message>
        <source>Extract proposals</source>
        <translation>提案を抽出</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>リポジトリ</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>ビュー</translation>
    </message>
    <message>
        <source>Team rules</source>
        <translation>チームルール</translation>
    </message>
    <message>
        <source>Reviewers</source>
        <translation>レビュアー</translation>
    </message>
    <message>
        <source>The agent is reading the new records…</source>
        <translation>エージェントが新しい記録を読んでいます…</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>送信中…</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>What became of each bot&apos;s points, over the last run of each pull request on this machine.</source>
        <translation>各ボットの論点がどう判定されたかを、このマシンでの各プルリクエストの最新の実行から集計しています。</translation>
    </message>
    <message>
        <source>When two corrections, review comments or notes make the same point, a rule is proposed here.</source>
        <translation>修正指示、レビューコメント、メモで同じ論点が 2 件そろうと、ここにルールが提案されます。</translation>
    </message>
    <message>
        <source>Import meeting notes or documents</source>
        <translation>議事録やドキュメントをインポート</translation>
    </message>
</context>
<context>
    <name>steward::WelcomePage</name>
    <message>
        <source>Welcome to PR Steward</source>
        <translation>PR Steward へようこそ</translation>
    </message>
    <message>
        <source>Pick a pull request</source>
        <translation>プルリクエストを選択</translation>
    </message>
    <message>
        <source>It reads every comment on a pull request, checks which are real, makes one small fix and proves it. You answer its questions and merge.</source>
        <translation>プルリクエストのコメントをすべて読んで実際の問題かどうかを確かめ、小さな修正を 1 つ行って実証します。あなたは質問に答えてマージするだけです。</translation>
    </message>
    <message>
        <source>Choose one in the inbox, or paste a link into the box above it. Hold Ctrl to run several at once.</source>
        <translation>受信トレイから選ぶか、その上の欄にリンクを貼り付けてください。Ctrl キーを押しながら選ぶと、複数をまとめて実行できます。</translation>
    </message>
</context>
</TS>
