# The volume holds submissions.zip and export.csv. Once the Job is complete, there:
#   firejudge report part-*/results.json --gradebook export.csv --out graded
apiVersion: batch/v1
kind: Job
metadata:
  name: grade-fire
spec:
  completionMode: Indexed
  completions: 4
  parallelism: 4
  template:
    spec:
      restartPolicy: Never
      securityContext: {runAsUser: 1000, fsGroup: 1000}
      containers:
        - name: judge
          image: your-image-with-firejudge-and-compilers
          workingDir: /class
          command: [sh, -c]
          # Indexes count from 0 and shards from 1. Status 1 needs a teacher, not another try.
          args:
            - |
              shard=`expr "$JOB_COMPLETION_INDEX" + 1`
              firejudge grade submissions.zip --gradebook export.csv --column Fire \
                --shard "$shard/4" --out "part-$shard" || test $? = 1
          env:
            - {name: FIREJUDGE_CACHE, value: /tmp/cache}
          resources:
            limits: {cpu: "2", memory: 4Gi}
          volumeMounts:
            - {name: class, mountPath: /class}
      volumes:
        - name: class
          persistentVolumeClaim: {claimName: class}
